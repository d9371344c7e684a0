"""A group's lists as they are shown: a season, all time, and the champions."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Generic, TypeVar

from msgspec import Struct

from engine.season import SeasonScore
from engine.table.facts import Millis
from engine.table.placing import Placing
from infra.accounts.people import Person, PersonId

ROWS_SHOWN = 10


class Tally(Struct, frozen=True):
    points: int = 0
    won: int = 0
    played: int = 0

    def plus(self, other: "Tally", times: int = 1) -> "Tally":
        return Tally(
            self.points + times * other.points,
            self.won + times * other.won,
            self.played + times * other.played,
        )


def tallies(placings: Sequence[Placing]) -> list[Tally]:
    """What one game adds for all time: a point for each person behind."""
    return [Tally(sum(own.place < other.place for other in placings), int(own.won), 1) for own in placings]


ScoreT = TypeVar("ScoreT", Tally, SeasonScore)


class Line(Struct, Generic[ScoreT], frozen=True):
    person: Person
    place: int
    score: ScoreT


class Page(Struct, Generic[ScoreT], frozen=True):
    lines: list[Line[ScoreT]]
    """The best, then the reader's own if it is not among them."""
    size: int

    def line_of(self, person_id: PersonId | None) -> Line[ScoreT] | None:
        return next((line for line in self.lines if line.person.id == person_id), None)


class Season(Struct, frozen=True, order=True):
    month: str
    """In UTC, as 2026-12."""
    game: str

    @property
    def name(self) -> str:
        return f"{self.month}:{self.game}"


class Title(Struct, frozen=True):
    season: Season
    person: Person
    score: SeasonScore


class SeasonGame(Struct, frozen=True):
    """One of a running season's games, as its admins see it."""

    code: str
    game: str
    ended_at: Millis
    people: list[Person]
    """The best first."""
    is_struck: bool


def month_of(moment: Millis) -> str:
    return f"{datetime.fromtimestamp(moment / 1000, UTC):%Y-%m}"
