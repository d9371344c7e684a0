"""Plain text on its way into Telegram's HTML."""

import html
from collections.abc import Iterable

from aiogram.types import InlineKeyboardMarkup
from msgspec import Struct

from bot.buttons import Keyboard
from infra.accounts.people import Person
from locales.words import Words

LONGEST_ANSWER = 200
LONGEST_CAPTION = 1024
LONGEST_NAME = 12
"""On a board, where a row must fit a phone."""
LONGEST_SHORT_NAME = 8
"""Where it shares half a row of keys, or a line with another."""


class Post(Struct, frozen=True):
    html: str
    keyboard: Keyboard = []

    @property
    def markup(self) -> InlineKeyboardMarkup | None:
        return InlineKeyboardMarkup(inline_keyboard=self.keyboard) if self.keyboard else None


def escaped(text: str) -> str:
    return html.escape(text)


def bold(text: str) -> str:
    return f"<b>{escaped(text)}</b>"


def mentions(people: Iterable[Person], words: Words) -> str:
    return ", ".join(
        f'<a href="tg://user?id={person.id}">{escaped(person.name or words("nameless-player"))}</a>'
        for person in people
    )


def fenced(name: str) -> str:
    """Keep a right-to-left name from pulling the numbers beside it out of order."""
    return (
        f"\u2068{name}\u2069"
        if any("\u0590" <= char <= "\u08ff" or "\ufb1d" <= char <= "\ufefc" for char in name)
        else name
    )


def telegram_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
