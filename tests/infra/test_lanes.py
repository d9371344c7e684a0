"""Jobs of one kind do not hold up another, and a slow one keeps its lease."""

import asyncio
import contextlib

from infra.chat.boards import DRAW_BOARD
from infra.clock import now_ms
from infra.redis import jobs as jobs_module
from infra.redis.jobs import SWEEP, Jobs
from infra.redis.keys import new_code, partition_of
from infra.redis.lanes import CHATS
from infra.table_store.log import WAKE
from infra.table_store.settler import SETTLE


@contextlib.asynccontextmanager
async def working(store, **handlers):
    task = asyncio.create_task(
        Jobs(store).run(
            {kind: handlers[kind.name] for kind in (WAKE, DRAW_BOARD, SETTLE) if kind.name in handlers}
        )
    )
    try:
        async with asyncio.timeout(60):
            yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_a_clock_runs_while_two_thousand_earlier_boards_hang_and_they_all_run_afterwards(services):
    store, code = services.store, new_code()
    boards = {f"board:{code}:{place}": now_ms() - 9000 + place for place in range(2000)}
    await store.redis.zadd(
        store.keys.of_partition("jobs", partition_of(code)), {**boards, f"wake:{code}": now_ms()}
    )
    begun, telegram_answers, woken = [], asyncio.Event(), asyncio.Queue()

    async def board(job):
        begun.append(int(job.subject))
        await telegram_answers.wait()

    async with working(store, board=board, wake=woken.put):
        await woken.get()
        assert begun == list(range(CHATS.width))

        telegram_answers.set()
        while len(begun) < len(boards):
            await asyncio.sleep(0.02)

    assert sorted(begun) == list(range(2000))


async def test_a_slow_job_outlasts_its_first_lease_and_no_other_process_begins_it(services, monkeypatch):
    monkeypatch.setattr(jobs_module, "LEASE", 1500)
    steps = asyncio.Queue()

    async def settle(job):
        steps.put_nowait("begin")
        leases = services.store.keys.of_partition("leases", partition_of(job.code))
        # Until it is renewed after its first lease has ended, and after the other process has looked again.
        while await services.store.redis.zscore(leases, SETTLE.of(job.code)) < job.claimed_at + 3000 + SWEEP:
            await asyncio.sleep(0.02)
        steps.put_nowait("end")

    await services.jobs.schedule(SETTLE, new_code())
    async with working(services.store, settle=settle), working(services.store, settle=settle):
        assert [await steps.get(), await steps.get()] == ["begin", "end"]


async def test_a_job_whose_lease_is_lost_is_stopped(services, monkeypatch):
    monkeypatch.setattr(jobs_module, "LEASE", 600)
    store, code, stopped = services.store, new_code(), asyncio.Event()

    async def settle(job):
        await store.redis.delete(store.keys.of_partition("leases", partition_of(code)))
        try:
            await asyncio.Future()
        finally:
            stopped.set()

    await services.jobs.schedule(SETTLE, code)
    async with working(store, settle=settle):
        assert await stopped.wait()
