"""What our buttons send back. A client can send anything, so none of it is trusted."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton


class TableAction(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "computer"
    START = "start"
    START_WITH_COMPUTERS = "fill"
    SHOW_OPTIONS = "options"
    SET_OPTION = "option"
    SET_RULES = "ruleset"
    SET_QUICK_HUNTS = "quick"
    SET_LEADER = "leader"
    SET_LATECOMERS = "late"
    SET_PACE = "pace"
    SET_LANGUAGE = "language"
    NEXT_LOOK = "look"
    REMOVE = "remove"
    QR_CODE = "qr"
    RULES = "rules"
    NEXT_GAME = "bell"
    KEY = "key"
    MY_CARDS = "cards"
    STANDING_ORDER = "order"
    HINT = "hint"
    SKIP = "skip"
    VOTE_TO_STOP = "vote"
    STOP = "stop"
    PAUSE = "pause"
    RESUME = "resume"
    REMATCH = "rematch"
    WATCH = "watch"
    DEAL_HASH = "hash"
    MORE = "more"
    SAY = "say"
    TAKE_SEAT = "seat"
    NEXT_TABLE = "next"
    SPLIT = "split"
    SHOW = "show"
    PLAY_ON = "on"
    READMIT = "readmit"
    SPEED = "speed"


class TableTap(CallbackData, prefix="t"):
    code: str
    action: TableAction
    value: str = ""
    turn: int = 0


def table_named_by(data: str | None) -> str:
    """The code in a packed `TableTap`. Any other tap gives an empty one."""
    prefix, code, *_ = *(data or "").split(TableTap.__separator__), ""
    return code if prefix == TableTap.__prefix__ else ""


class MenuAction(StrEnum):
    MENU = "menu"
    CHOOSE_GAME = "game"
    """Opens a lobby, which takes the place of the message that was tapped."""
    NEW_GAME = "new"
    """Opens a lobby, and leaves the message as it is."""
    PAGE = "page"
    """Turns the private menu to another of its pages."""
    PLAY_NOW = "now"
    FIND_PLAYERS = "find"
    RULES = "rules"
    RULE_SET = "ruleset"
    LANGUAGE = "language"
    ADMINS_OPEN = "admins"
    MENTIONS = "mentions"
    TALK = "talk"
    PICTURES = "pictures"


class MenuTap(CallbackData, prefix="m"):
    action: MenuAction
    value: str = ""


MOST_KEYS = 7
"""Under the private menu, a lobby and a result, until somebody asks for more."""
_LONGEST_IN_A_PAIR = 17

Row = list[InlineKeyboardButton]
Keyboard = list[Row]
KeyT = TypeVar("KeyT")


def button(label: str, tap: CallbackData, style: str | None = None) -> InlineKeyboardButton:
    return InlineKeyboardButton(text=label, callback_data=tap.pack(), style=style)


def in_rows(keys: Sequence[KeyT], width: int) -> list[list[KeyT]]:
    return [list(keys[start : start + width]) for start in range(0, len(keys), width)]


def in_pairs(keys: Sequence[InlineKeyboardButton]) -> Keyboard:
    """Two to a row, but for a label that a phone would then cut."""
    rows: Keyboard = []
    for key in keys:
        if rows and len(rows[-1]) == 1 and max(len(rows[-1][0].text), len(key.text)) <= _LONGEST_IN_A_PAIR:
            rows[-1].append(key)
        else:
            rows.append([key])
    return rows


def ticked(label: str, is_chosen: bool) -> str:
    return f"✓ {label}" if is_chosen else label
