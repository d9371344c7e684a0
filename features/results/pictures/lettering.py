"""Text as outlines of a known width. No character of it reaches the SVG, so none can be taken for markup."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal

import uharfbuzz

from features.results.pictures.fonts import EM, drawable, font_for

Direction = Literal["ltr", "rtl"]
Anchor = Literal["start", "middle", "end"]

_DIRECTIONS: dict[str, Direction] = {"L": "ltr", "EN": "ltr", "AN": "ltr", "R": "rtl", "AL": "rtl"}
_SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


@dataclass
class _Run:
    font: uharfbuzz.Font
    direction: Direction | None
    text: str


@dataclass(frozen=True)
class Line:
    glyphs: tuple[tuple[uharfbuzz.Font, int, int, int], ...]
    """Each with its font, and its x and y."""
    advance: int
    size: float

    @property
    def width(self) -> float:
        return self.advance * self.size / EM

    def svg(self, x: float, baseline: float, fill: str, anchor: Anchor = "middle") -> str:
        left, scale = x - self.width * _SHARE_BEFORE_ANCHOR[anchor], self.size / EM
        paths = "".join(
            f'<path transform="translate({dx} {dy})" d="{outline}"/>'
            for font, glyph, dx, dy in self.glyphs
            if (outline := _outline(font, glyph))
        )
        return f'<g fill="{fill}" transform="matrix({scale} 0 0 {-scale} {left} {baseline})">{paths}</g>'


def fitted(text: str, size: float, width: float, smallest: float = 0, *, is_name: bool = False) -> Line:
    """Shrunk to fit, but not below `smallest`; then cut. Only a name may run right to left as a whole."""
    text = drawable(text)
    line = _shaped(text, size, is_name)
    if line.width <= width:
        return line
    if (shrunk := size * width / line.width) >= smallest:
        return Line(line.glyphs, line.advance, shrunk)
    while text and (line := _shaped(f"{text}…", smallest, is_name)).width > width:
        text = text[: min(len(text) - 1, int(len(text) * width / line.width) + 1)].rstrip()
    return line


def wrapped(text: str, size: float, width: float, smallest: float) -> list[Line]:
    """One line, or two of about the same length."""
    words = drawable(text).split()
    whole = _shaped(" ".join(words), size)
    if whole.width <= width or len(words) < 2:
        return [fitted(text, size, width, smallest)]
    splits = [(" ".join(words[:count]), " ".join(words[count:])) for count in range(1, len(words))]
    longer, halves = min((max(_shaped(half, size).width for half in split), split) for split in splits)
    size = max(smallest, size * min(1, width / longer))
    return [fitted(half, size, width, smallest) for half in halves]


def _shaped(text: str, size: float, is_name: bool = False) -> Line:
    glyphs, x = [], 0
    for run in _from_left_to_right(_runs(text), is_name):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(run.text)
        buffer.direction = run.direction
        buffer.guess_segment_properties()
        uharfbuzz.shape(run.font, buffer)
        for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append((run.font, glyph.codepoint, x + position.x_offset, position.y_offset))
            x += position.x_advance
    return Line(tuple(glyphs), x, size)


def _runs(text: str) -> list[_Run]:
    runs: list[_Run] = []
    for char in text:
        last = runs[-1] if runs else None
        if (font := font_for(char, last and last.font)) is None:
            continue
        kind = unicodedata.bidirectional(char)
        direction = _DIRECTIONS.get(kind)
        if last and last.font is font and (direction == last.direction or kind in ("NSM", "BN")):
            last.text += char
        else:
            runs.append(_Run(font, direction, char))
    return runs


def _from_left_to_right(runs: list[_Run], is_name: bool) -> list[_Run]:
    """A number goes with the word before it. A sign between two directions goes with the whole."""
    of_words = [None if run.text[0].isdigit() else run.direction for run in runs]
    whole: Direction = next(filter(None, of_words), "ltr") if is_name else "ltr"
    own = [run.direction and next(filter(None, of_words[at::-1]), whole) for at, run in enumerate(runs)]
    flows = []
    for at, run in enumerate(runs):
        before = next(filter(None, own[at::-1]), whole)
        flows.append(before if before == next(filter(None, own[at:]), whole) else whole)
        run.direction = run.direction or flows[-1]
    stretches = [
        [run for _, run in stretch][:: -1 if flow == "rtl" else 1]
        for flow, stretch in groupby(zip(flows, runs, strict=True), lambda pair: pair[0])
    ]
    return [run for stretch in stretches[:: -1 if whole == "rtl" else 1] for run in stretch]


def _pen() -> uharfbuzz.DrawFuncs:
    def noting(command: str) -> object:
        return lambda *given: given[-1].append(command + " ".join(f"{n:.0f}" for n in given[:-1]))

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(noting("M"))
    pen.set_line_to_func(noting("L"))
    pen.set_quadratic_to_func(noting("Q"))
    pen.set_cubic_to_func(noting("C"))
    pen.set_close_path_func(noting("Z"))
    return pen


_PEN = _pen()


@lru_cache(2048)
def _outline(font: uharfbuzz.Font, glyph: int) -> str:
    commands: list[str] = []
    font.draw_glyph(glyph, _PEN, commands)
    return "".join(commands)
