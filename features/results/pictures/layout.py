"""Where everything stands in a picture, as SVG."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from random import Random

from features.results.pictures.lettering import fitted, wrapped
from features.results.pictures.podium import Podium, Row

SIDE = 1080
"""In the units of the art."""
MARGIN = 40
STEPS = 3
MOST_STEPS = 6
MOST_BELOW = 6

_ART = Path(__file__).parent / "art"
_MIDDLE, _WIDTH = SIDE / 2, SIDE - 2 * MARGIN
_GAP = 12
_HEADING_ENDS, _PANEL_BEGINS = 215, 896
_TAG_HEIGHT, _TAGS_IN_A_ROW = 96, 3
_INK, _PAPER, _GOLD, _NIGHT = "#33261f", "#fff6e3", "#ffc93c", "#120c26"
_METALS = {1: _GOLD, 2: "#d5dce8", 3: "#e8b088"}
_RISES = {1: 96, 2: 44}
_CONFETTI = (_GOLD, "#ff7a8a", "#7fd4ff", "#9be37a", _PAPER)


def backdrop_svg(game_id: str) -> str:
    return _svg(game_id, '<use href="#backdrop"/>')


def podium_svg(podium: Podium) -> str:
    """All that stands before the backdrop."""
    steps, below = _steps_and_rest(podium.rows)
    tag_rows = [below[start : start + _TAGS_IN_A_ROW] for start in range(0, len(below), _TAGS_IN_A_ROW)]
    floor = _PANEL_BEGINS - _GAP - len(tag_rows) * (_TAG_HEIGHT + _GAP)
    anybody_won = any(row.won for row in steps)
    parts = [
        *(_confetti() if anybody_won else ()),
        fitted(podium.title, 44, _WIDTH - 240, 30).svg(_MIDDLE, 82, _PAPER),
        (headline := fitted(podium.headline, 84, _WIDTH, 48)).svg(_MIDDLE, 181, _NIGHT),
        headline.svg(_MIDDLE, 176, _GOLD if anybody_won else _PAPER),
        *_steps(steps, floor, anybody_won),
        *(
            part
            for index, rows in enumerate(tag_rows)
            for part in _tags(rows, floor + _GAP + index * (_TAG_HEIGHT + _GAP))
        ),
        *_footer(podium),
    ]
    return _svg(podium.game_id, "".join(parts))


def _svg(game_id: str, content: str) -> str:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">'
    return f"{opening}{_art(game_id)}{content}</svg>"


@cache
def _art(game_id: str) -> str:
    """It defines `backdrop`, and in squares of 100: `token`, `out`, and each look's `figure-` and `face-`."""
    own = _ART / f"{game_id}.svg"
    return (own if own.exists() else _ART / "neutral.svg").read_text(encoding="utf-8")


def _steps_and_rest(rows: Sequence[Row]) -> tuple[Sequence[Row], Sequence[Row]]:
    """Every winner gets a step. With no winner, all stand level."""
    if winners := sum(row.won for row in rows):
        count = max(winners, len(list(takewhile(lambda row: not row.remark, rows[:STEPS]))))
    else:
        count = len(rows)
    count = min(count, MOST_STEPS)
    return rows[:count], rows[count : count + MOST_BELOW]


def _steps(rows: Sequence[Row], floor: float, anybody_won: bool) -> Iterator[str]:
    pitch = min((_WIDTH + _GAP) / len(rows), 400)
    width = pitch - _GAP
    # The best in the middle, the next on their left, and so on outwards.
    order = [*rows[1::2][::-1], *rows[::2]] if anybody_won else rows
    tallest = min(width * 1.05, (floor - _HEADING_ENDS - 150 - _RISES[1]) / 1.2)
    for index, row in enumerate(order):
        x = _MIDDLE + (index - (len(order) - 1) / 2) * pitch
        rise = _RISES.get(row.place, 0) if anybody_won else _RISES[1]
        top, size = floor - 150 - rise, tallest * (1 if row.won or not anybody_won else 0.84)
        if row.won:
            yield from _rays(x, top - size / 2, size * 0.95)
        yield _use(f"figure-{row.look}", x - size / 2, top - size * 0.98, size)
        if row.is_out:
            yield _use("out", x - size / 2, top - size * 0.98, size)
        if row.won:
            yield _crown(x, top - size * 0.97, size / 100)
        metal = _METALS.get(row.place, _METALS[3]) if anybody_won else _METALS[2]
        yield _box(x - width / 2, top, width, floor - top, metal)
        yield _box(x - width / 2 + 8, top + 7, width - 16, 8, "#fff", 0.5)
        yield from _on_step(row, x, top, floor, width - 24, anybody_won)


def _on_step(row: Row, x: float, top: float, floor: float, width: float, shows_place: bool) -> Iterator[str]:
    size = 76 if row.won else 58
    name_line = (top + floor) / 2 - (30 if row.remark else 10)
    yield fitted(row.name, size * 0.72, width, 26, is_name=True).svg(x, name_line, _INK)
    score, baseline = fitted(str(row.score), size, width - size), name_line + size + 4
    left = x - (score.width + size * 0.9) / 2
    yield score.svg(left, baseline, _INK, "start")
    yield _use("token", left + score.width + size * 0.1, baseline - size * 0.78, size * 0.8)
    if row.remark:
        yield fitted(row.remark, 30, width, 20).svg(x, floor - 40, _INK)
    if shows_place:
        yield f'<circle cx="{x - width / 2 + 22}" cy="{top - 6}" r="27" fill="{_INK}"/>'
        yield fitted(str(row.place), 36, 40).svg(x - width / 2 + 22, top + 7, _PAPER)


def _tags(rows: Sequence[Row], top: float) -> Iterator[str]:
    pitch = min((_WIDTH + _GAP) / len(rows), 560)
    for index, row in enumerate(rows):
        left = _MIDDLE + (index - len(rows) / 2) * pitch + _GAP / 2
        text_at, room = left + 128, pitch - _GAP - 140
        yield _box(left, top, pitch - _GAP, _TAG_HEIGHT, _PAPER)
        yield fitted(str(row.place), 34, 32).svg(left + 24, top + 60, _INK)
        yield _use(f"face-{row.look}", left + 44, top + 11, 74)
        if row.is_out:
            yield _use("out", left + 44, top + 11, 74)
        yield fitted(row.name, 34, room, 25, is_name=True).svg(text_at, top + 41, _INK, "start")
        score = fitted(str(row.score), 36, room / 3)
        yield score.svg(text_at, top + 81, _INK, "start")
        yield _use("token", text_at + score.width + 4, top + 52, 30)
        remark = fitted(row.remark, 28, room - score.width - 42, 16)
        yield remark.svg(text_at + score.width + 42, top + 79, "#66564b", "start")


def _footer(podium: Podium) -> Iterator[str]:
    yield _box(MARGIN, _PANEL_BEGINS, _WIDTH, 118, _NIGHT, 0.8)
    lines = wrapped(podium.line, 36, _WIDTH - 48, 24)
    for index, line in enumerate(lines):
        yield line.svg(_MIDDLE, _PANEL_BEGINS + 71 + (index - (len(lines) - 1) / 2) * 46, _PAPER)
    yield fitted(podium.signature, 32, _WIDTH, 24).svg(_MIDDLE, SIDE - 22, _PAPER)


def _confetti() -> Iterator[str]:
    scatter = Random(1)
    for index in range(44):
        x, y, turn = scatter.randrange(SIDE), scatter.randrange(_HEADING_ENDS, 560), scatter.randrange(180)
        colour = _CONFETTI[index % len(_CONFETTI)]
        yield f'<path fill="{colour}" transform="translate({x} {y}) rotate({turn})" d="M0 0h18v8H0z"/>'


def _rays(x: float, y: float, reach: float) -> Iterator[str]:
    yield f'<g transform="translate({x} {y}) scale({reach / 100})" fill="#fff0b8" fill-opacity=".2">'
    yield from (f'<path transform="rotate({turn})" d="M0 0l-9-78h18z"/>' for turn in range(15, 360, 30))
    yield "</g>"


def _crown(x: float, y: float, scale: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({scale}) rotate(-8)" stroke-linejoin="round">'
        f'<path fill="{_GOLD}" stroke="#b9770e" d="M-14 4l-4-19 10 8 8-13 8 13 10-8-4 19z"/>'
        '<circle cy="-3" r="3" fill="#d6334a"/></g>'
    )


def _box(x: float, y: float, width: float, height: float, fill: str, opacity: float = 1) -> str:
    shape = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{min(22, height / 2)}"'
    return f'<rect {shape} fill="{fill}" fill-opacity="{opacity}"/>'


def _use(name: str, x: float, y: float, size: float) -> str:
    return f'<use href="#{name}" transform="translate({x} {y}) scale({size / 100})"/>'
