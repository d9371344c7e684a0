"""Plain text on its way into Telegram's HTML."""

import html
from collections.abc import Iterable
from hashlib import blake2b

import msgspec
from aiogram.types import InlineKeyboardMarkup
from msgspec import Struct
from msgspec.structs import force_setattr

from bot.buttons import Keyboard
from bot.unlinking import unlinked_html, unlinked_name
from infra.accounts.people import Person
from locales.words import Words

LONGEST_ANSWER = 200
LONGEST_CAPTION = 1024
LONGEST_NAME = 12
"""On a board, where a row must fit a phone."""
LONGEST_SHORT_NAME = 8
"""Where it shares half a row of keys, or a line with another."""


class Post(Struct, frozen=True):
    """Telegram makes no link of its own in it, so a link of ours needs `linked`, and a command a locale."""

    html: str
    keyboard: Keyboard = []

    def __post_init__(self) -> None:
        force_setattr(self, "html", unlinked_html(self.html))

    @property
    def markup(self) -> InlineKeyboardMarkup | None:
        return InlineKeyboardMarkup(inline_keyboard=self.keyboard) if self.keyboard else None

    @property
    def digest(self) -> bytes:
        buttons = [(key.text, key.callback_data, key.url) for row in self.keyboard for key in row]
        return blake2b(msgspec.msgpack.encode([self.html, buttons]), digest_size=8).digest()


def escaped(text: str) -> str:
    return html.escape(text)


def bold(text: str) -> str:
    return f"<b>{escaped(text)}</b>"


def linked(text: str, url: str, label: str | None = None) -> str:
    """HTML of a text in which `label`, or else the address itself, leads to `url`."""
    shown = escaped(label or url)
    return escaped(text).replace(shown, f'<a href="{escaped(url)}">{shown}</a>')


def mentions(people: Iterable[Person], words: Words) -> str:
    named = ((person.id, unlinked_name(person.name) or words("nameless-player")) for person in people)
    return ", ".join(f'<a href="tg://user?id={person_id}">{escaped(name)}</a>' for person_id, name in named)


def fenced(name: str) -> str:
    """A name or a title that is no link, and cannot pull the numbers beside it out of order."""
    name = unlinked_name(name)
    return (
        f"\u2068{name}\u2069"
        if any("\u0590" <= char <= "\u08ff" or "\ufb1d" <= char <= "\ufefc" for char in name)
        else name
    )


def telegram_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
