"""A day of the deal, and how people did on it."""

from datetime import UTC, date, datetime

from msgspec import Struct

from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.redis.lanes import CHATS, JobKind

REMIND = JobKind("remind", CHATS)
"""One for each person who has asked for it. The bot does it."""


def today() -> date:
    return datetime.fromtimestamp(now_ms() / 1000, UTC).date()


class DailyScore(Struct, frozen=True):
    score: int
    place: int
    """From 1. Equal scores share one."""


class DayRow(Struct, frozen=True):
    person: Person
    score: int
    place: int
    """From 1. Equal scores share one."""


class GroupDay(Struct, frozen=True):
    rows: list[DayRow]
    """The best, then the reader's own if it is not among them."""
    finishers: int

    def row_of(self, person_id: PersonId) -> DayRow | None:
        return next((row for row in self.rows if row.person.id == person_id), None)
