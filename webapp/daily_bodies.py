"""What the routes for playing alone take and give."""

from msgspec import Struct

from actions.daily import DailyStatus
from engine.game import Level, OptionValue, RuleSet
from engine.table.facts import Look


class DailyRow(Struct):
    name: str
    score: int
    place: int
    you: bool


class DailyGroup(Struct):
    """How one of your groups did."""

    title: str
    place: int
    of: int
    rows: list[DailyRow]
    """The best ten, then yours if it is not among them."""


class Daily(Struct):
    """GET /api/daily/{game}: today's deal, or with `?day=` an earlier one."""

    day: str
    """In UTC, such as `2026-12-25`."""
    status: DailyStatus
    streak: int
    """Days in a row on which you finished this game's deal."""
    score: int | None
    place: int | None
    of: int
    """How many have finished it."""
    game: str
    rule_set: RuleSet
    code: str | None
    """Your table."""
    link: str
    """Leads anybody to the deal of the day on which they follow it."""
    share: str | None
    """Once it is over: a few lines that spoil nothing, to send with `link`."""
    groups: list[DailyGroup]
    """Once it is over. Always empty in GET /api/me, which does not wait for Telegram."""
    options: dict[str, OptionValue] = {}
    quick_hunts: bool = False


class LadderRival(Struct):
    name: str
    look: Look
    level: Level


class Ladder(Struct):
    steps: list[list[LadderRival]]
    """Each is named after its first rival."""
    won: int
    """How many of them this person has won."""
    next_step: int
    """The one that Play now seats, from 1. Whoever has won them all stays at the top."""


class Retry(Struct):
    """POST /api/tables/{code}/retry"""

    move: int
    """An index into the record's `moves`."""
