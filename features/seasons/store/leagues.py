"""A group's league: a point for each person whom you finish ahead of, in either game."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.table.clock import DAY
from engine.table.facts import Millis
from engine.table.placing import Placing
from features.seasons.lists import Line, Page, Tally
from features.seasons.store.ranked_ledger import RankedLedger
from features.world import World
from infra.accounts.data_index import LISTS
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.ledger import Ledger, Marker


class _Row(Struct, frozen=True):
    name: str
    last_played: Millis
    all_time: Tally


class Leagues:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._data_index = world.data_index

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
        keys = reversed(await self._data_index.noted(person_id, LISTS))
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
