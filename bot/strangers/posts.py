"""What a player sees in private: the people at their table, and those whom they have blocked."""

from collections.abc import Sequence
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.boards.registry import names_at
from bot.buttons import button
from bot.text import Post, bold, escaped, fenced
from features.strangers.actions import BlockedPerson, Stranger
from infra.accounts.people import LONGEST_NAME
from infra.table_store.stored_table import StoredTable
from locales.names import names_by_id
from locales.words import Words

_ON_A_PAGE = 6
_LONGEST_ON_A_KEY = 20


class StrangerAction(StrEnum):
    OPEN = "open"
    """Sends a message of its own, which the next four edit."""
    SHOW = "show"
    REPORT = "report"
    BLOCK = "block"
    UNBLOCK = "unblock"
    LIST = "list"
    """Sends the list of those who are blocked, which the next two edit."""
    PAGE = "page"
    LET_BACK = "back"


class StrangerTap(CallbackData, prefix="st"):
    action: StrangerAction
    value: str = ""
    """A table's code; in the list, a block's handle."""
    number: int | None = None
    """A seat; in the list, a page."""


def open_key(code: str, words: Words) -> InlineKeyboardButton:
    return _key(words("chat-strangers"), StrangerAction.OPEN, code)


def list_key(words: Words) -> InlineKeyboardButton:
    return _key(words("chat-blocks"), StrangerAction.LIST)


def table_post(stored: StoredTable, others: Sequence[Stranger], seat: int | None, words: Words) -> Post:
    """About the person in that seat, or the only other one. Else it asks who is meant."""
    code = stored.code
    if not (meant := [each for each in others if each.seat == seat or len(others) == 1]):
        names = names_at(stored, words, _LONGEST_ON_A_KEY)
        keys = [[_key(names[each.seat], StrangerAction.SHOW, code, each.seat)] for each in others]
        return Post(escaped(words("chat-strangers-who" if others else "refusal-no_such_player")), keys)
    [other] = meant
    lines, keys = [words("chat-strangers-about")], []
    if other.is_reported:
        lines.append(words("chat-strangers-reported"))
    else:
        keys.append([_key(words("chat-strangers-report"), StrangerAction.REPORT, code, other.seat)])
    if other.is_blocked:
        lines.append(words("chat-strangers-blocked"))
        keys.append([_key(words("chat-strangers-unblock"), StrangerAction.UNBLOCK, code, other.seat)])
    else:
        keys.append([_key(words("chat-strangers-block"), StrangerAction.BLOCK, code, other.seat)])
    if len(others) > 1:
        keys.append([_key(words("chat-menu-back"), StrangerAction.SHOW, code)])
    name = names_at(stored, words, LONGEST_NAME)[other.seat]
    return Post("\n\n".join([bold(name), *map(escaped, lines)]), keys)


def blocks_post(blocked: Sequence[BlockedPerson], page: int, words: Words) -> Post:
    """Past the last page comes the first."""
    if not blocked:
        return Post(escaped(words("chat-blocks-none")))
    page = page if 0 <= page * _ON_A_PAGE < len(blocked) else 0
    names = names_by_id((each.person for each in blocked), words, _LONGEST_ON_A_KEY)
    keys = [
        [_key(fenced(names[each.person.id]), StrangerAction.LET_BACK, each.handle, page)]
        for each in blocked[page * _ON_A_PAGE :][:_ON_A_PAGE]
    ]
    if len(blocked) > _ON_A_PAGE:
        keys.append([_key(words("chat-friends-more"), StrangerAction.PAGE, number=page + 1)])
    return Post(f"{bold(words('chat-blocks'))}\n{escaped(words('chat-blocks-hint'))}", keys)


def _key(
    label: str, action: StrangerAction, value: str = "", number: int | None = None
) -> InlineKeyboardButton:
    return button(label, StrangerTap(action=action, value=value, number=number))
