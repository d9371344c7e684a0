"""What the routes for playing alone take and give."""

from msgspec import Struct

from actions.daily import DailyStatus
from engine.game import Level, RuleSet
from engine.table.facts import Look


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


class LadderRival(Struct):
    name: str
    look: Look
    level: Level


class Ladder(Struct):
    steps: list[list[LadderRival]]
    """Each is named after its first rival."""
    won: int
    """How many of them this person has won. Play now seats the next, or the last."""


class Retry(Struct):
    """POST /api/tables/{code}/retry"""

    move: int
    """An index into the record's `moves`."""
