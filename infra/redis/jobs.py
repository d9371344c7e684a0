"""Work that is due at some moment. Any process may claim it, and it is retried until it is done."""

import asyncio
import contextlib
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial
from typing import Any

import structlog
from msgspec import Struct

from engine.table.clock import MINUTE, SECOND, is_from_wrong_clock
from engine.table.facts import Millis
from infra.clock import now_ms
from infra.monitoring.errors import is_news, report, reporting
from infra.redis.clients import unless_refused
from infra.redis.keys import PARTITIONS, partition_of
from infra.redis.lanes import JobKind, Lane
from infra.redis.outage import FAILURE
from infra.redis.renewal import Renewal
from infra.redis.store import Script, Store

log = structlog.get_logger(__name__)

LEASE = 15 * SECOND
SWEEP = SECOND
"""How often each partition is looked at for jobs that another process scheduled or dropped."""
LONGEST_SILENCE = 3 * SECOND
"""With no worker's heartbeat for this long, we were down."""
_BATCH = 512


class Job(Struct, frozen=True):
    kind: str
    code: str
    subject: str
    """What at the table it is about, such as a board's place."""
    outage_ended: Millis
    claimed_at: Millis
    """It knows of no outage after this."""
    outages: tuple[tuple[Millis, Millis], ...] = ()
    """When the latest ones began and ended."""


Handler = Callable[[Job], Awaitable[Millis | None]]
"""Does a job, and says when to do it again. It must be harmless to do twice."""


class _Lease(Struct):
    name: bytes
    partition: int
    end: Millis


class Jobs:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._look_at: list[Millis] = [0] * PARTITIONS
        self._alarm = asyncio.Event()
        self._running: Counter[tuple[int, str]] = Counter()
        self._handlers: dict[str, tuple[Lane | None, Handler]] = {}
        self._lanes: dict[Lane, str] = {}
        """Each with the names of its kinds, as `claim.lua` takes them."""
        self._has_queue = [False] * PARTITIONS

    def expect(self, code: str, due: Millis | None) -> None:
        """Be on time for a job that this process has just scheduled."""
        if due is not None:
            self._look_by(partition_of(code), due)

    async def schedule(self, kind: JobKind, code: str, subject: object = "", *, wait: Millis = 0) -> None:
        due = now_ms() + wait
        await self._store.redis.zadd(self._key("jobs", partition_of(code)), {kind.of(code, subject): due})
        self.expect(code, due)

    async def cancel(self, kind: JobKind, code: str, subject: object = "") -> None:
        await self._store.redis.zrem(self._key("jobs", partition_of(code)), kind.of(code, subject))

    async def codes(self, kind: JobKind) -> set[str]:
        """Those that have a job of this kind, scheduled or running. It is for a clock, which has no lane."""
        scripts = [
            Script("jobs_of_kind", [self._key("jobs", each), self._key("leases", each)], [f"{kind.name}:"])
            for each in range(PARTITIONS)
        ]
        found = unless_refused(await self._store.run_all(*scripts))
        return {name.decode().split(":")[1] for names in found for name in names}

    async def run(self, handlers: Mapping[JobKind, Handler]) -> None:
        """Do these kinds of job until cancelled. Every process must be given the same."""
        self._handlers = {kind.name: (kind.lane, handler) for kind, handler in handlers.items()}
        self._lanes = {
            lane: " ".join(kind.name for kind in handlers if kind.lane == lane)
            for lane in filter(None, (kind.lane for kind in handlers))
        }
        async with asyncio.TaskGroup() as tasks:
            await self._keep_looking(tasks)

    def _key(self, kind: str, partition: int) -> str:
        return self._store.keys.of_partition(kind, partition)

    async def _keep_looking(self, tasks: asyncio.TaskGroup) -> None:
        while True:
            now = now_ms()
            # A look that is further off than a sweep was planned before the clock was set back.
            due = [partition for partition, at in enumerate(self._look_at) if not now < at <= now + SWEEP]
            for partition in due:
                # On a common beat, so that an idle process wakes once for all partitions.
                self._look_at[partition] = now - now % SWEEP + SWEEP
            for partitions in self._asked_together(due):
                tasks.create_task(self._claim(partitions, tasks))
            self._alarm.clear()
            timer = asyncio.get_running_loop().call_later(
                min(max(1, min(self._look_at) - now_ms()), SWEEP) / SECOND, self._alarm.set
            )
            try:
                await self._alarm.wait()
            finally:
                timer.cancel()

    def _look_by(self, partition: int, moment: Millis) -> None:
        if moment < self._look_at[partition]:
            self._look_at[partition] = moment
            self._alarm.set()

    def _asked_together(self, partitions: list[int]) -> list[list[int]]:
        # In a cluster, a node that is away must not hold up the jobs of the others.
        if self._store.address.kind == "cluster":
            return [[partition] for partition in partitions]
        return [partitions] if partitions else []

    async def _claim(self, partitions: list[int], tasks: asyncio.TaskGroup) -> None:
        now = now_ms()
        try:
            claims = await self._store.run_all(*(self._claiming(partition, now) for partition in partitions))
        except FAILURE as error:
            report("Jobs were not claimed", error)
            return
        for partition, claim in zip(partitions, claims, strict=True):
            for job, lease in self._claimed(partition, now, claim):
                lane, handler = self._handlers.get(job.kind, (None, _unknown))
                if lane is not None:
                    self._running[partition, lane.name] += 1
                tasks.create_task(self._work(handler, job, lease, lane))
            # By the time after the answer, since a call that was held up is behind the heartbeat too.
            if not isinstance(claim, Exception) and is_from_wrong_clock(silent_beat := claim[-1], now_ms()):
                tasks.create_task(self._set_back(partition, silent_beat))

    async def _set_back(self, partition: int, beat: Millis) -> None:
        """A job that waits for a date is then run early, and asks for that date again."""
        keys, now = [self._key(kind, partition) for kind in ("jobs", "leases", "pulse")], now_ms()
        with reporting("Jobs were not moved back with the clock"):
            if await self._store.run("set_back", keys, beat, now, now + LEASE):
                self._look_by(partition, now)
                if is_news("set back"):
                    log.warning("The clock was set back, and jobs follow it", seconds=(beat - now) // SECOND)

    def _claiming(self, partition: int, now: Millis) -> Script:
        """Two claims that overlap may both fill a lane's room, which does no harm."""
        arguments: list[str | int] = [now, now + LEASE, _BATCH, LONGEST_SILENCE]
        keys = [self._key(kind, partition) for kind in ("jobs", "leases", "pulse")]
        for lane, kinds in self._lanes.items():
            keys.append(self._key(f"lane:{lane.name}", partition))
            arguments += lane.width - self._running[partition, lane.name], kinds
        return Script("claim", keys, arguments)

    def _claimed(self, partition: int, claimed_at: Millis, claim: Any) -> Iterator[tuple[Job, _Lease]]:
        if isinstance(claim, Exception):
            report("Jobs were not claimed", claim)
            return
        outage_ended, next_due, names, waiting, spans, _ = claim
        self._has_queue[partition] = waiting > 0
        if next_due is not None:
            self._look_by(partition, int(float(next_due)))
        outages = tuple((int(a), int(b)) for a, b in re.findall(rb"(\d+)-(\d+)", spans)) if names else ()
        for name in names:
            kind, code, subject = [*name.decode().split(":", 2), ""][:3]
            job = Job(kind, code, subject, int(outage_ended), claimed_at, outages)
            yield job, _Lease(name, partition, claimed_at + LEASE)

    async def _work(self, handler: Handler, job: Job, lease: _Lease, lane: Lane | None) -> None:
        again_at: Millis | None = now_ms()
        try:
            async with asyncio.timeout_at(_shortly_before(lease.end)) as limit:
                renewal = lane and Renewal(LEASE / 3 / SECOND, partial(self._renew, job, lease, lane, limit))
                try:
                    again_at = await handler(job)
                finally:
                    if renewal:
                        await renewal.stop()
        except Exception as error:
            report("A job failed", error, kind=job.kind, table=job.code)
            again_at = now_ms() + (SECOND if isinstance(error, FAILURE) else MINUTE)
        finally:
            # Also when we are stopping, so that another process need not wait for the lease to end.
            try:
                await self._finish(job, lease, again_at)
            except asyncio.CancelledError:
                await self._finish(job, lease, again_at)
                raise
            if lane is not None:
                self._make_room(lease.partition, lane)

    async def _renew(self, job: Job, lease: _Lease, lane: Lane, limit: asyncio.Timeout) -> None:
        """A lease that cannot be renewed runs out, and `limit` ends the job just before."""
        new_end = min(now_ms() + LEASE, job.claimed_at + lane.longest)
        with reporting("A job's lease was not renewed", kind=job.kind):
            leases = self._key("leases", lease.partition)
            if await self._store.run("renew", [leases], lease.name, lease.end, new_end):
                lease.end = new_end
                # The job may have been stopped meanwhile.
                with contextlib.suppress(RuntimeError):
                    limit.reschedule(_shortly_before(new_end))

    def _make_room(self, partition: int, lane: Lane) -> None:
        self._running[partition, lane.name] -= 1
        if self._has_queue[partition]:
            self._look_by(partition, now_ms())

    async def _finish(self, job: Job, lease: _Lease, again_at: Millis | None) -> None:
        jobs, leases = self._key("jobs", lease.partition), self._key("leases", lease.partition)
        while True:
            with reporting("A job was not finished", kind=job.kind, table=job.code):
                due = await self._store.run(
                    "finish", [jobs, leases], lease.name, lease.end, now_ms(), again_at or ""
                )
                self.expect(job.code, None if due is None else int(float(due)))
                return
            # Giving up would hold the job, and so its table, until the lease ends.
            if now_ms() >= lease.end or _is_stopping():
                return
            await asyncio.sleep(SWEEP / SECOND / 2)


def _shortly_before(lease_end: Millis) -> float:
    """On the event loop's clock."""
    return asyncio.get_running_loop().time() + (lease_end - now_ms() - LEASE / 15) / SECOND


def _is_stopping() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def _unknown(job: Job) -> None:
    raise LookupError(f"no feature does jobs of the kind `{job.kind}`")
