"""The parts that every board has, whatever the game and its stage."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from aiogram.types import InlineKeyboardButton, WebAppInfo

from bot.boards.registry import names_at
from bot.buttons import Row, TableAction, TableTap, button
from bot.links import Links
from bot.text import bold, escaped
from engine.game import Seat
from engine.table.facts import Millis
from infra.chat.boards import Placement
from infra.chat.places import Group, Private
from infra.table_store.stored_table import StoredTable
from locales.words import Words


@dataclass(frozen=True)
class Addition:
    """What features add to a board."""

    heading: Sequence[str] = ()
    """Lines under the title; in a lobby under its people, and on a result under the winners."""
    news: Sequence[str] = ()
    """Lines at the end of a result."""
    ways_on: Sequence[Row] = ()
    """What an ended table offers first, in place of a rematch."""
    offers_no_other_game: bool = False
    rows: Sequence[Row] = ()
    """Keys under those."""
    beside_replay: Sequence[InlineKeyboardButton] = ()
    behind_more: Sequence[InlineKeyboardButton] = ()
    """In a running game's menu."""

    def __add__(self, other: "Addition") -> "Addition":
        return Addition(
            [*self.heading, *other.heading],
            [*self.news, *other.news],
            [*self.ways_on, *other.ways_on],
            self.offers_no_other_game or other.offers_no_other_game,
            [*self.rows, *other.rows],
            [*self.beside_replay, *other.beside_replay],
            [*self.behind_more, *other.behind_more],
        )


@dataclass(frozen=True)
class Frame:
    stored: StoredTable
    board: Placement
    words: Words
    links: Links
    talk: Mapping[Seat, str] = field(default_factory=dict)
    """What each seat said last in this round, unless the board's readers have muted that."""
    newcomers: Collection[Seat] = ()
    """Those of the awaited seats whose person is in their first game."""
    is_crowded_out: bool = False
    """The group has no edits to spare for this game; of a lobby, if it started now."""
    split: Sequence[int] = ()
    """The tables' sizes after the even split that this lobby offers."""
    deadline: Millis | None = None
    """In place of the table's, on a board that comes late."""
    is_busy: bool = False
    """Boards wait for Telegram's limit, which the Mini App does not have."""
    added: Addition = field(default_factory=Addition)
    rematch: StoredTable | None = None
    """Under a group's result, the next table, whose people its key counts."""
    before: StoredTable | None = None
    """On an inline message, the finished table whose result this rematch has taken the place of."""

    @property
    def is_played_elsewhere(self) -> bool:
        return self.is_crowded_out and self.stored.table.status == "playing"

    @property
    def owner(self) -> str | None:
        return owner_of(self.stored, self.words)

    def title(self, text: str) -> str:
        """In a group it says whose table this is."""
        title = f'<a href="{escaped(self.links.table_link(self.stored.code))}">{bold(text)}</a>'
        if isinstance(self.board.place, Group) and (owner := self.owner):
            return f"{title} · {escaped(self.words('chat-whose-table', name=owner))}"
        return title

    def button(
        self, label: str, action: TableAction, value: object = "", style: str | None = None
    ) -> InlineKeyboardButton:
        return _table_button(self.stored.code, self.stored.table.turn, label, action, str(value), style)

    def open_table(self) -> list[InlineKeyboardButton]:
        """The way to the Mini App, or without one to a board in private."""
        code = self.stored.code
        app = self.links.app_link(code)
        label = self.words("chat-open-in-private" if app is None else "chat-open-table")
        if not isinstance(self.board.place, Private):
            return [InlineKeyboardButton(text=label, url=self.links.table_link(code))]
        return [InlineKeyboardButton(text=label, web_app=WebAppInfo(url=app))] if app else []


@lru_cache(4096)
def _table_button(
    code: str, turn: int, label: str, action: TableAction, value: str, style: str | None
) -> InlineKeyboardButton:
    """Its two models are dear to make, and each drawing in a turn has the same keys."""
    return button(label, TableTap(code=code, action=action, value=value, turn=turn), style)


def owner_of(stored: StoredTable, words: Words) -> str | None:
    """Whoever has sat there longest: the lobby's host. A game's host can change, and its name must not."""
    seats = {
        (p.sat_at, p.member): seat for seat, p in enumerate(stored.table.players) if p.member is not None
    }
    return names_at(stored, words)[seats[min(seats)]] if seats else None


def countdown(moment: Millis, fallback: str) -> str:
    """The client counts this down by itself, so a board is never edited for the clock."""
    return f'<tg-time unix="{moment // 1000}" format="r">{escaped(fallback)}</tg-time>'
