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


_OUT = 1_000_000
"""More than any score."""


def rank_of(score: int, *, is_out: bool) -> int:
    """What a day's sorted sets hold. As at a table, whoever is out ranks below all who are not."""
    return score - _OUT * is_out


class DailyScore(Struct, frozen=True):
    rank: int
    place: int
    """From 1. Equal ranks share one."""

    @property
    def score(self) -> int:
        return self.rank % _OUT

    @property
    def is_out(self) -> bool:
        return self.rank < 0


class DayRow(DailyScore, frozen=True):
    person: Person


class GroupDay(Struct, frozen=True):
    rows: list[DayRow]
    """The best, then the reader's own if it is not among them."""
    finishers: int

    def row_of(self, person_id: PersonId) -> DayRow | None:
        return next((row for row in self.rows if row.person.id == person_id), None)
