"""Work that is due at some moment. Any process may claim it, and it is retried until it is done."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Mapping

import structlog
from msgspec import Struct

from engine.table.clock import MINUTE, SECOND
from engine.table.facts import Millis
from infra.clock import now_ms
from infra.keys import PARTITIONS, partition_of
from infra.store import OUTAGE, Store

log = structlog.get_logger(__name__)

LEASE = 15 * SECOND
SWEEP = SECOND
"""How often each partition is looked at for jobs that another process scheduled or dropped."""
LONGEST_SILENCE = 3 * SECOND
"""With no worker's heartbeat for this long, we were down."""
_BATCH = 64


class Job(Struct, frozen=True):
    kind: str
    code: str
    subject: str
    """What at the table it is about, such as a board's place."""
    outage_ended: Millis
    claimed_at: Millis
    """It knows of no outage after this."""


Handler = Callable[[Job], Awaitable[Millis | None]]
"""Does a job, and says when to do it again. It must be harmless to do twice."""


class Jobs:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._look_at: list[Millis] = [0] * PARTITIONS
        self._alarm = asyncio.Event()

    def expect(self, code: str, due: Millis | None) -> None:
        """Be on time for a job that this process has just scheduled."""
        if due is not None:
            self._look_by(partition_of(code), due)

    async def schedule_now(self, kind: str, code: str, subject: str) -> None:
        now = now_ms()
        [jobs] = self._keys(partition_of(code), "jobs")
        await self._store.redis.zadd(jobs, {f"{kind}:{code}:{subject}": now})
        self.expect(code, now)

    async def cancel(self, kind: str, code: str, subject: str) -> None:
        [jobs] = self._keys(partition_of(code), "jobs")
        await self._store.redis.zrem(jobs, f"{kind}:{code}:{subject}")

    async def run(self, handlers: Mapping[str, Handler]) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                now = now_ms()
                due = [partition for partition, moment in enumerate(self._look_at) if moment <= now]
                for partition in due:
                    # On a common beat, so that an idle process wakes once for all partitions.
                    self._look_at[partition] = now - now % SWEEP + SWEEP
                for partitions in self._asked_together(due):
                    tasks.create_task(self._claim(partitions, handlers, tasks))
                self._alarm.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(max(1, min(self._look_at) - now_ms()) / 1000):
                        await self._alarm.wait()

    def _look_by(self, partition: int, moment: Millis) -> None:
        if moment < self._look_at[partition]:
            self._look_at[partition] = moment
            self._alarm.set()

    def _keys(self, partition: int, *kinds: str) -> list[str]:
        return [self._store.keys.of_partition(kind, partition) for kind in kinds]

    def _asked_together(self, partitions: list[int]) -> list[list[int]]:
        # In a cluster, a node that is away must not hold up the jobs of the others.
        if self._store.address.kind == "cluster":
            return [[partition] for partition in partitions]
        return [partitions] if partitions else []

    async def _claim(
        self, partitions: list[int], handlers: Mapping[str, Handler], tasks: asyncio.TaskGroup
    ) -> None:
        now = now_ms()
        keys = [self._keys(partition, "jobs", "leases", "pulse") for partition in partitions]
        try:
            claims = await self._store.run_for_each("claim", keys, now, now + LEASE, _BATCH, LONGEST_SILENCE)
        except OUTAGE:
            return
        for partition, (outage_ended, next_due, names) in zip(partitions, claims, strict=True):
            if next_due is not None:
                self._look_by(partition, int(float(next_due)))
            for name in names:
                kind, code, subject = [*name.decode().split(":", 2), ""][:3]
                job = Job(kind, code, subject, int(outage_ended), now)
                tasks.create_task(self._work(handlers, job, name, now + LEASE))

    async def _work(self, handlers: Mapping[str, Handler], job: Job, name: bytes, lease_end: Millis) -> None:
        again_at: Millis | None = now_ms()
        try:
            async with asyncio.timeout((lease_end - now_ms() - SECOND) / 1000):
                again_at = await handlers[job.kind](job)
        except OUTAGE:
            again_at = now_ms() + SECOND
        except Exception:
            log.exception("A job failed, and is set aside for a minute", kind=job.kind, table=job.code)
            again_at = now_ms() + MINUTE
        finally:
            # Also when we are stopping, so that another process need not wait for the lease to end.
            await self._finish(job, name, lease_end, again_at)

    async def _finish(self, job: Job, name: bytes, lease_end: Millis, again_at: Millis | None) -> None:
        keys = self._keys(partition_of(job.code), "jobs", "leases")
        while True:
            with contextlib.suppress(*OUTAGE):
                due = await self._store.run("finish", keys, name, lease_end, now_ms(), again_at or "")
                self.expect(job.code, None if due is None else int(float(due)))
                return
            # Giving up would hold the job, and so its table, until the lease ends.
            if now_ms() >= lease_end or _is_stopping():
                return
            await asyncio.sleep(SWEEP / SECOND / 2)


def _is_stopping() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
