import asyncio
import contextlib
import secrets

import pytest

from infra.clock import now_ms
from infra.redis import jobs as jobs_module
from infra.redis.jobs import Jobs
from infra.redis.keys import new_code, partition_of
from infra.redis.lanes import JobKind
from infra.redis.store import Store

CHORE = JobKind("chore")


@pytest.fixture
async def store(redis_url):
    store = Store(redis_url, secrets.randbelow(10**9))
    yield store
    await store.close()


@contextlib.asynccontextmanager
async def working(jobs, handler):
    task = asyncio.create_task(jobs.run({CHORE: handler}))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_a_job_runs_again_when_it_asks_to_and_never_early(store):
    jobs, runs = Jobs(store), asyncio.Queue()

    async def chore(job):
        runs.put_nowait(now := now_ms())
        return now + 150

    async with working(jobs, chore):
        await jobs.schedule(CHORE, new_code())
        first = await runs.get()

        assert await runs.get() >= first + 150


async def test_a_job_called_for_while_it_runs_runs_again_afterwards_and_not_beside_itself(store):
    first, second, code = Jobs(store), Jobs(store), new_code()
    steps, may_end = asyncio.Queue(), asyncio.Event()

    async def chore(job):
        steps.put_nowait("begin")
        await may_end.wait()
        steps.put_nowait("end")

    async with working(first, chore), working(second, chore):
        await first.schedule(CHORE, code, "x")
        assert await steps.get() == "begin"
        await second.schedule(CHORE, code, "x")
        queue = store.keys.of_partition("jobs", partition_of(code))
        while await store.redis.zscore(queue, f"chore:{code}:x") != 0:
            assert steps.empty()
        may_end.set()

        assert [await steps.get() for _ in range(3)] == ["end", "begin", "end"]


async def test_a_job_whose_worker_died_is_done_by_another_when_its_lease_ends(store):
    code, done = new_code(), asyncio.Queue()
    await Jobs(store).schedule(CHORE, code, "left behind")
    keys = [store.keys.of_partition(kind, partition_of(code)) for kind in ("jobs", "leases", "pulse")]
    await store.run("claim", keys, now_ms(), now_ms() + 100, 10, jobs_module.LONGEST_SILENCE)

    async with working(Jobs(store), done.put):
        assert (await done.get()).subject == "left behind"


async def test_a_job_that_fails_is_kept_and_stops_no_other(store):
    jobs, code, done = Jobs(store), new_code(), asyncio.Queue()

    async def chore(job):
        if job.subject == "bad":
            raise ValueError
        done.put_nowait(job.subject)

    async with working(jobs, chore):
        await jobs.schedule(CHORE, code, "bad")
        await jobs.schedule(CHORE, code, "good")
        assert await done.get() == "good"

    assert await store.redis.zscore(store.keys.of_partition("jobs", partition_of(code)), f"chore:{code}:bad")


async def test_a_gap_in_the_heartbeat_is_reported_as_an_outage(store):
    keys = [store.keys.of_partition(kind, 0) for kind in ("jobs", "leases", "pulse")]

    async def outage_ended(now):
        return int((await store.run("claim", keys, now, now + 1, 10, 3000))[0])

    assert [await outage_ended(now) for now in (1000, 2000, 4000, 9000, 10000)] == [
        1000,
        1000,
        1000,
        9000,
        9000,
    ]
    assert (await store.run("claim", keys, 20000, 20001, 10, 3000))[4] == b" 4000-9000 10000-20000"


async def test_a_call_to_redis_can_be_cancelled_at_any_step(store):
    async def ask_for_ever():
        while True:
            await store.redis.ping()
            async with store.pipeline() as pipeline:
                await pipeline.get("anything").execute()

    for steps in range(60):
        asking = asyncio.create_task(ask_for_ever())
        for _ in range(steps):
            await asyncio.sleep(0)
        asking.cancel()
        await asyncio.wait([asking], timeout=5)
        assert asking.cancelled()
