"""The job that tells every listener of a table's end."""

from collections.abc import Iterator

from engine.table.decide import Decided
from engine.table.facts import Closed, Ended
from infra.accounts.personal_data import PersonalData
from infra.clock import now_ms
from infra.events import Events
from infra.redis.jobs import Job, Jobs
from infra.redis.lanes import SLOW, JobKind
from infra.redis.store import Store
from infra.table_store.ending import EndListener, TableEnded
from infra.table_store.stored_table import OffLog, StoredTable
from infra.table_store.tables import Tables

SETTLE = JobKind("settle", SLOW)
"""Its subject is empty, or names the one listener that failed."""


def settling(code: str, decided: Decided, aside: OffLog) -> Iterator[str]:
    if not decided.table.is_live and any(isinstance(fact, Ended | Closed) for fact in decided.facts):
        yield SETTLE.of(code)


class Settler:
    """Each listener counts a table once by its own marker, so the job may die at any line and begin again."""

    def __init__(
        self, store: Store, jobs: Jobs, events: Events, tables: Tables, personal_data: PersonalData
    ) -> None:
        self._store = store
        self._jobs = jobs
        self._events = events
        self._tables = tables
        self._personal_data = personal_data

    def listen(self, listener: EndListener) -> None:
        """Any process may get the job, so every process needs the same listeners, in the same order."""
        self._events.listen(TableEnded, listener)

    async def __call__(self, job: Job) -> None:
        stored = await self._tables.get(job.code)
        if stored is not None and not stored.table.is_live:
            await self.tell(stored, job.subject)

    async def tell(self, stored: StoredTable, only: str = "") -> None:
        """Of a table that has ended: every listener, or the one of that name."""
        try:
            time_left = await self._store.redis.pttl(self._store.keys.of_table("log", stored.code))
            for listener in await self._events.tell(TableEnded(stored, now_ms() + time_left), only):
                await self._jobs.schedule(SETTLE, stored.code, listener)
        finally:
            if latest := await self._tables.get(stored.code):
                await self._personal_data.erase_again(stored.aside.people, latest.aside.people)
