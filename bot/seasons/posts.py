"""A group's season, its all-time list and its champions, as messages."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import Keyboard, button, in_rows, ticked
from bot.results.posts import place_mark
from bot.text import Post, bold, escaped, fenced
from engine.game import Seat
from engine.season import SeasonScore
from features.seasons.lists import ROWS_SHOWN, Page, ScoreT, Season, Tally, Title
from infra.accounts.people import Person
from infra.table_store.stored_table import StoredTable
from locales.names import names_by_id
from locales.words import Words

TITLES_SHOWN = 16
"""With the longest names they still fit a message."""


class TopView(StrEnum):
    SEASON = "season"
    ALL_TIME = "all"
    CHAMPIONS = "champions"


class TopTap(CallbackData, prefix="top"):
    view: TopView
    game: str = ""
    page: int = 0
    in_place: bool = True
    """The tapped message turns into the answer."""


def season_post(season: Season, page: Page[SeasonScore], reader: Person | None, words: Words) -> Post:
    title = words(
        "chat-season-title", month=month_name(season.month, words), game=game_title(season.game, words)
    )
    rows = _rows(page, reader, words, _score_row)
    return _post(title, rows, words("chat-season-how"), _keys(words, game=season.game))


def all_time_post(page: Page[Tally], reader: Person | None, words: Words) -> Post:
    rows = _rows(page, reader, words, _tally_row)
    return _post(words("chat-top-all-time"), rows, words("chat-top-how"), _keys(words, TopView.ALL_TIME))


def champions_post(titles: Sequence[Title], page: int, words: Words) -> Post:
    pages = in_rows(titles, TITLES_SHOWN) or [[]]
    page = min(max(page, 0), len(pages) - 1)
    turns = [
        button(words(label), TopTap(view=TopView.CHAMPIONS, page=other))
        for label, other in (("chat-champions-later", page - 1), ("chat-champions-earlier", page + 1))
        if 0 <= other < len(pages)
    ]
    rows = _title_rows(pages[page], words) or [escaped(words("chat-champions-none"))]
    keyboard = [row for row in (turns, *_keys(words, TopView.CHAMPIONS)) if row]
    return _post(words("chat-champions"), rows, words("chat-champions-how"), keyboard)


def announcement(titles: Sequence[Title], words: Words) -> Post:
    key = button(words("chat-champions"), TopTap(view=TopView.CHAMPIONS, in_place=False))
    title = words("chat-season-ended", count=len(titles))
    return _post(title, _title_rows(titles[:TITLES_SHOWN], words), words("chat-season-anew"), [[key]])


def month_name(month: str, words: Words) -> str:
    year, number = month.split("-")
    return words("chat-season-month", month=int(number), year=year)


def season_key(game_id: str, words: Words) -> InlineKeyboardButton:
    return button(words("chat-season"), TopTap(view=TopView.SEASON, game=game_id, in_place=False))


def winners_lines(stored: StoredTable, places: Mapping[Seat, int], words: Words) -> list[str]:
    names = scene_of(stored, None, words).names
    return [words("chat-season-winner", name=names[seat], place=place) for seat, place in places.items()]


def _post(title: str, rows: list[str], note: str, keyboard: Keyboard) -> Post:
    return Post("\n".join([bold(title), "", *rows, "", f"<i>{escaped(note)}</i>"]), keyboard)


def _rows(
    page: Page[ScoreT], reader: Person | None, words: Words, row_of: Callable[[str, ScoreT, Words], str]
) -> list[str]:
    if not page.lines:
        return [escaped(words("chat-season-empty"))]
    own = page.line_of(reader.id if reader else None)
    people: list[Person] = [line.person for line in page.lines]
    names = names_by_id(people if reader is None or own is not None else [*people, reader], words)
    rows: list[str] = []
    for line in page.lines:
        text = f"{place_mark(line.place)} {row_of(fenced(names[line.person.id]), line.score, words)}"
        rows.append(bold(text) if line == own else escaped(text))
    if page.size > ROWS_SHOWN:
        rows.insert(ROWS_SHOWN, "…")
    if reader is None:
        return rows
    name = fenced(names[reader.id])
    if own is None:
        return [*rows, "", escaped(words("chat-season-unplaced", name=name))]
    return [*rows, "", escaped(words("chat-season-own", name=name, place=own.place, of=page.size))]


def _score_row(name: str, score: SeasonScore, words: Words) -> str:
    whole, tenth = divmod(score.tenths, 10)
    return words("chat-season-row", name=name, whole=whole, tenth=tenth, won=score.won, played=score.played)


def _title_rows(titles: Sequence[Title], words: Words) -> list[str]:
    rows, names = [], names_by_id((title.person for title in titles), words)
    for before, title in zip([None, *titles], titles, strict=False):
        if before is None or before.season != title.season:
            rows.append(
                escaped(f"{game_title(title.season.game, words)} · {month_name(title.season.month, words)}")
            )
        rows.append(escaped(f"👑 {_score_row(fenced(names[title.person.id]), title.score, words)}"))
    return rows


def _keys(words: Words, view: TopView = TopView.SEASON, game: str = "") -> Keyboard:
    games = [
        button(ticked(game_title(each, words), each == game), TopTap(view=TopView.SEASON, game=each))
        for each in BOARDS
    ]
    lists = [
        button(ticked(words(label), each == view), TopTap(view=each))
        for each, label in ((TopView.ALL_TIME, "chat-top-all-time"), (TopView.CHAMPIONS, "chat-champions"))
    ]
    return [*in_rows(games, 2), lists]


def _tally_row(name: str, tally: Tally, words: Words) -> str:
    return words("chat-top-row", name=name, count=tally.points, won=tally.won, played=tally.played)
