"""News that features hear. Each listener fails, and is tried again, alone."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from engine.table.clock import DAY
from infra.accounts.data_index import DataIndex
from infra.accounts.people import FORGOTTEN, PersonId
from infra.monitoring.errors import report
from infra.redis.jobs import Job, Jobs
from infra.redis.keys import new_code
from infra.redis.lanes import SLOW, JobKind
from infra.redis.store import Store

EventT = TypeVar("EventT", bound=Struct)

HEAR_AGAIN = JobKind("hear", SLOW)
"""Its subject is the kind of event and the listener that failed."""
_KEPT_FOR = DAY


class Events:
    def __init__(self, store: Store, jobs: Jobs, data_index: DataIndex) -> None:
        self._store = store
        self._jobs = jobs
        self._data_index = data_index
        self._listeners: defaultdict[type, dict[str, Callable[[Any], Awaitable[object]]]] = defaultdict(dict)

    def listen(
        self, kind: type[EventT], listener: Callable[[EventT], Awaitable[object]], name: str | None = None
    ) -> None:
        """It must be harmless to tell twice. A job that tries it again finds it by its name."""
        listeners = self._listeners[kind]
        listeners[name or str(len(listeners))] = listener

    async def publish(self, event: Struct, about: PersonId = FORGOTTEN.id) -> None:
        """A listener that fails is told again by a job, unless the person whom it is `about` is erased."""
        if not (failed := await self.tell(event)):
            return
        key = self._store.keys.of_table("event", code := new_code())
        if about != FORGOTTEN.id:
            await self._data_index.note_list(about, key)
        async with self._store.pipeline() as pipeline:
            await (
                pipeline.hset(key, str(about), msgspec.msgpack.encode(event))
                .pexpire(key, _KEPT_FOR)
                .execute()
            )
        for name in failed:
            await self._jobs.schedule(HEAR_AGAIN, code, f"{type(event).__name__}:{name}")

    async def tell(self, event: Struct, only: str = "") -> list[str]:
        """Gives the listeners that failed. The failure of the `only` one is raised, for its job to retry."""
        listeners, failed = self._listeners[type(event)], []
        if only:
            await listeners[only](event)
            return []
        for name, listener in listeners.items():
            try:
                await listener(event)
            except Exception as error:
                report("A listener failed, and will be told again", error, listener=name)
                failed.append(name)
        return failed

    async def hear_again(self, job: Job) -> None:
        kind_name, _, name = job.subject.partition(":")
        [kind] = [each for each in self._listeners if each.__name__ == kind_name]
        for raw in await self._store.redis.hvals(self._store.keys.of_table("event", job.code)):
            await self.tell(msgspec.msgpack.decode(raw, type=kind), name)
