"""The job that tells every listener of a table's end."""

from functools import partial

from infra.accounts.personal_data import PersonalData
from infra.clock import now_ms
from infra.redis.jobs import Job
from infra.redis.store import Store
from infra.results.leagues import Leagues
from infra.results.listeners import add_to_league, add_to_statistics
from infra.results.statistics import Statistics
from infra.table_store.ending import EndListener, TableEnded
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Tables


class Settler:
    """Each listener counts a table once by its own marker, so the job may die at any line and begin again."""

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
        self._personal_data = personal_data
        self._listeners: list[EndListener] = [
            partial(add_to_statistics, store, statistics),
            partial(add_to_league, leagues),
        ]

    def listen(self, listener: EndListener) -> None:
        """Any process may get the job, so every process needs the same listeners."""
        self._listeners.append(listener)

    async def __call__(self, job: Job) -> None:
        stored = await self._tables.get(job.code)
        if stored is None or stored.table.is_live:
            return
        try:
            time_left = await self._store.redis.pttl(self._store.keys.of_table("log", job.code))
            ended = TableEnded(stored, now_ms() + time_left)
            for listener in self._listeners:
                await listener(ended)
        finally:
            await self._erase_again(stored)

    async def _erase_again(self, stored: StoredTable) -> None:
        """Somebody may have had their data deleted meanwhile, and we have just written some back."""
        if latest := await self._tables.get(stored.code):
            for before, after in zip(stored.aside.people, latest.aside.people, strict=False):
                if before.id != after.id:
                    await self._personal_data.erase(before)
