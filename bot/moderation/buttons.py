"""What the panel's keys send back."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData


class AdminAction(StrEnum):
    """Each is one letter, since a key's data also holds two ids and a code."""

    GROUPS = "l"
    HOME = "h"
    PEOPLE = "p"
    PERSON = "c"
    GAMES = "g"
    FILES = "f"
    BAR = "B"
    HIDE_NAME = "H"
    STRIKE_PERSON = "P"
    STRIKE_GAME = "G"
    SEND_FILE = "F"


class AdminTap(CallbackData, prefix="adm"):
    action: AdminAction
    chat_id: int = 0
    person_id: int = 0
    page: int = 0
    value: str = ""
    """A season's month, a game's code or a file's key."""
    on: bool = False
    """The state that is asked for, so that a second tap undoes nothing."""
