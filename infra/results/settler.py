"""The job that adds a finished game to its players' statistics and its group's league."""

from collections.abc import Sequence

import msgspec

from engine.table.clock import DAY
from engine.table.facts import Millis
from engine.table.placing import Placing, placings
from infra.clock import now_ms
from infra.jobs import Job
from infra.people import FORGOTTEN, Person
from infra.personal_data import PersonalData
from infra.results.leagues import Leagues
from infra.results.ledger import Marker
from infra.results.ratings import Shift, shifts
from infra.results.statistics import Career, PastGame, Statistics
from infra.store import Store
from infra.stored_table import StoredTable
from infra.tables import Tables

FEWEST_RATED = 2
"""People. Computers are never rated, and beating them earns nothing."""


class Settler:
    """Each step is done once by its own marker, so the job may die at any line and begin again."""

    def __init__(
        self,
        store: Store,
        tables: Tables,
        statistics: Statistics,
        leagues: Leagues,
        personal_data: PersonalData,
    ) -> None:
        self._store = store
        self._tables = tables
        self._statistics = statistics
        self._leagues = leagues
        self._personal_data = personal_data

    async def __call__(self, job: Job) -> None:
        stored = await self._tables.get(job.code)
        if stored is None or stored.table.status != "over":
            return
        try:
            await self._settle(
                stored, await self._store.redis.pttl(self._store.keys.of_table("log", job.code))
            )
        finally:
            await self._erase_again(stored)

    async def _erase_again(self, stored: StoredTable) -> None:
        """Somebody may have had their data deleted meanwhile, and we have just written some back."""
        if latest := await self._tables.get(stored.code):
            for before, after in zip(stored.aside.people, latest.aside.people, strict=False):
                if before != after:
                    await self._personal_data.erase(before)

    async def _settle(self, stored: StoredTable, time_left: Millis) -> None:
        table, kept_until = stored.table, now_ms() + time_left
        assert table.ended_at is not None
        marker = Marker(stored.code, kept_until + DAY)
        results = [
            (person, placing)
            for seat, placing in enumerate(placings(table))
            if (person := stored.person_at(seat)) is not None
        ]
        is_rated = len(results) >= FEWEST_RATED
        changes = await self._shifts(stored, results, time_left + DAY) if is_rated else [None] * len(results)
        for (person, placing), shift in zip(results, changes, strict=True):
            if person != FORGOTTEN:
                game = PastGame(
                    stored.code, table.game.id, table.ended_at, kept_until, len(table.players), placing
                )
                await self._statistics.add(person.id, marker, game, shift)
        if is_rated and stored.aside.league is not None:
            await self._leagues.add(stored.aside.league, marker, table.ended_at, results)

    async def _shifts(
        self, stored: StoredTable, results: Sequence[tuple[Person, Placing]], lifetime: Millis
    ) -> Sequence[Shift | None]:
        """The first try's stand: a later one would see ratings that this very game has changed."""
        careers = [await self._statistics.of(person.id) for person, _ in results]
        skills = [each.get(stored.table.game.id, Career()).skill for each in careers]
        worked_out = msgspec.json.encode(shifts(skills, [placing.place for _, placing in results])).decode()
        key = self._store.keys.of_table("shifts", stored.code)
        return msgspec.json.decode(await self._store.swap(key, None, worked_out, lifetime), type=list[Shift])
