"""The parts that every board has, whatever the game and its stage."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from aiogram.types import InlineKeyboardButton, WebAppInfo

from bot.buttons import TableAction, TableTap, button
from bot.links import Links
from bot.text import bold, escaped
from engine.game import Seat
from engine.table.facts import Millis
from infra.chat.boards import Board
from infra.chat.places import Private
from infra.table_store.stored_table import StoredTable
from locales.words import Words


@dataclass(frozen=True)
class Frame:
    stored: StoredTable
    board: Board
    words: Words
    links: Links
    talk: Mapping[Seat, str] = field(default_factory=dict)
    """What each seat said last in this round, unless the board's readers have muted that."""
    newcomers: Collection[Seat] = ()
    """Those of the awaited seats whose person is in their first game."""

    def title(self, text: str) -> str:
        return f'<a href="{escaped(self.links.table_link(self.stored.code))}">{bold(text)}</a>'

    def deal_hash(self, message_id: str) -> str:
        match = self.stored.table.match
        assert match is not None
        return f"{escaped(self.words(message_id))} <code>{match.deal_hash}</code>"

    def button(
        self, label: str, action: TableAction, value: object = "", style: str | None = None
    ) -> InlineKeyboardButton:
        tap = TableTap(code=self.stored.code, action=action, value=str(value), turn=self.stored.table.turn)
        return button(label, tap, style)

    def open_table(self, *, short: bool = False) -> list[InlineKeyboardButton]:
        """The way to the Mini App, or without one to a board in private."""
        code = self.stored.code
        app = self.links.app_link(code)
        label = self.words("chat-open-table-short" if short else "chat-open-table")
        if app is None:
            label = self.words("chat-open-in-private")
        if not isinstance(self.board.place, Private):
            return [InlineKeyboardButton(text=label, url=self.links.table_link(code))]
        return [InlineKeyboardButton(text=label, web_app=WebAppInfo(url=app))] if app else []


def countdown(moment: Millis, fallback: str) -> str:
    """The client counts this down by itself, so a board is never edited for the clock."""
    return f'<tg-time unix="{moment // 1000}" format="r">{escaped(fallback)}</tg-time>'
