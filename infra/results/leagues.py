"""A group's league: a point for each person whom you finish ahead of, in either game."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.season import Form
from engine.table.clock import DAY
from engine.table.facts import Millis
from engine.table.placing import Placing
from infra.accounts.data_index import DataIndex
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.store import Store
from infra.results.ledger import Ledger, Marker
from infra.results.ranked_ledger import RankedLedger


class Tally(Struct, frozen=True):
    points: int = 0
    won: int = 0
    played: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.points + other.points, self.won + other.won, self.played + other.played)


class _Row(Struct, frozen=True):
    name: str
    last_played: Millis
    all_time: Tally


ScoreT = TypeVar("ScoreT", Tally, Form)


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


class Leagues:
    def __init__(self, store: Store, data_index: DataIndex) -> None:
        self._store = store
        self._data_index = data_index

    async def page(self, league_id: int, reader: PersonId | None, now: Millis) -> Page[Tally]:
        """For all time."""
        ledger = self._ledger(league_id)
        ranked, size = await ledger.top(reader)
        if any(_is_stale(each.row, now) for each in ranked):
            await self._drop_stale(ledger, now)
            ranked, size = await ledger.top(reader)
        return Page([Line(Person(e.person_id, e.row.name), e.place, e.row.all_time) for e in ranked], size)

    async def people(self, league_id: int, ids: Sequence[PersonId]) -> dict[PersonId, Person]:
        """Those of them who have a row."""
        rows = await self._ledger(league_id).some(list(map(str, ids)))
        return {
            each: Person(each, row.name)
            for each in ids
            if (row := rows.get(str(each))) and not _is_stale(row, now_ms())
        }

    async def of(self, person_id: PersonId) -> list[int]:
        """The leagues in which they have played, the latest first."""
        keys = reversed(await self._data_index.lists(person_id))
        return [int(found[1]) for key in keys if (found := re.search(r"\{league:(-?\d+)\}:rows$", key))]

    async def drop(self, league_id: int, person_id: PersonId) -> None:
        await self._ledger(league_id).drop(str(person_id))

    async def add(
        self, league_id: int, marker: Marker, ended_at: Millis, results: Sequence[tuple[Person, Placing]]
    ) -> None:
        ledger, changes = self._ledger(league_id), {}
        if await self._store.is_first(self._store.keys.named("group", league_id, "swept"), DAY):
            await self._drop_stale(ledger, ended_at)
        for person, placing in results:
            if person != FORGOTTEN:
                beaten = sum(placing.place < other.place for _, other in results)
                changes[person.id] = partial(
                    _after, person.name, ended_at, Tally(beaten, int(placing.won), 1)
                )
        await ledger.add_people(self._data_index, marker, changes)

    async def rename(self, person: Person) -> None:
        """In every league that has them."""
        for league_id in await self.of(person.id):
            await self._ledger(league_id).amend(str(person.id), partial(replace, name=person.name))

    async def _drop_stale(self, ledger: Ledger[_Row], now: Millis) -> None:
        """Redis expires a league as a whole, so those who stopped playing are dropped here."""
        if stale := [name for name, row in (await ledger.rows()).items() if _is_stale(row, now)]:
            await ledger.drop(*stale)

    def _ledger(self, league_id: int) -> RankedLedger[_Row]:
        return RankedLedger(self._store, league_id, _Row, _rank)


def _is_stale(row: _Row, now: Millis) -> bool:
    return row.last_played + lifetimes.PROFILE < now


def _rank(row: _Row) -> int:
    """Points, then wins, then fewer games, in the 53 bits that a sorted set keeps exactly."""
    return (row.all_time.points << 34) + (row.all_time.won << 17) - row.all_time.played


def _after(name: str, ended_at: Millis, game: Tally, row: _Row | None) -> _Row:
    if row is None:
        return _Row(name, ended_at, game)
    # A game may be counted late, after a newer one.
    return _Row(name, max(ended_at, row.last_played), row.all_time + game)
