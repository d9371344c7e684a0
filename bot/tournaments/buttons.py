"""What a tournament's buttons send back."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.buttons import button
from locales.words import Words

OWN_TABLE, STANDINGS = "round-", "standings-"
"""Before a tournament's code in a `start` link, they ask for one's table or the standings."""


class Action(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    STOP = "stop"
    PAGE = "page"
    STANDINGS = "standings"
    OWN_PLACE = "place"
    OWN_TABLE = "table"
    SET_GAME = "game"
    SET_RULES = "ruleset"
    SET_ROUNDS = "rounds"
    SET_PACE = "pace"
    SET_WAIT = "wait"
    AGAIN = "again"
    # The answers to a question.
    LEAVE_GAME = "quit"
    STAY = "stay"
    CHANGE = "change"
    OPEN_ANOTHER = "another"
    KEEP = "keep"


class TournamentTap(CallbackData, prefix="cup"):
    code: str
    action: Action
    value: str = ""


class NightAction(StrEnum):
    SHOW = "show"
    """Posts the card, and leaves the tapped message as it is."""
    CARD = "card"
    DAYS = "days"
    TIMES = "times"
    OPTIONS = "options"
    ASK_TO_END = "ask"
    SET = "set"
    GAME = "game"
    ROUNDS = "rounds"
    SKIP = "skip"
    BRING_BACK = "back"
    END = "end"


class NightTap(CallbackData, prefix="night"):
    """It means the night of the group where it is tapped, so it never goes out of date."""

    action: NightAction
    value: str = ""


def night_button(
    label: str, action: NightAction, value: object = "", style: str | None = None
) -> InlineKeyboardButton:
    return button(label, NightTap(action=action, value=str(value)), style)


def again_button(code: str, words: Words) -> InlineKeyboardButton:
    return tournament_button(code, words("chat-tournament-same-again"), Action.AGAIN)


def tournament_button(
    code: str, label: str, action: Action, value: object = "", style: str | None = None
) -> InlineKeyboardButton:
    return button(label, TournamentTap(code=code, action=action, value=str(value)), style)


def standings_button(code: str, words: Words, style: str | None = None) -> InlineKeyboardButton:
    """For a private chat."""
    return tournament_button(code, words("chat-tournament-standings"), Action.STANDINGS, style=style)
