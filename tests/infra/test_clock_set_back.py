"""The clock is set an hour forward, and back. Nothing waits for that hour."""

import asyncio
import contextlib

import pytest

from bot.telegram.send_queue import SendQueue
from engine.table.clock import HOST_PAUSE, HOUR, MINUTE, SECOND, looks_kept_at
from engine.table.commands import Join, PauseGame, Play, Wake
from engine.table.facts import Opened
from features.tables import fair_clock
from features.tables.rematch import rematch
from infra.chat.budget import SendBudget
from infra.chat.edit_line import EditLine, Waiter
from infra.chat.places import Private
from infra.clock import now_ms
from infra.redis import jobs as jobs_module
from infra.redis.keys import new_code, partition_of
from infra.redis.lanes import JobKind
from infra.redis.lease import LEASE, run_alone
from tests.features.cast import ANN, BOB, GROUP, won_by
from tests.support.chat import ChatTable
from tests.support.games import do, started
from tests.support.waiting import eventually

CHORE = JobKind("chore")


@pytest.fixture
def set_back(clock):
    clock.advance(HOUR)
    return lambda: clock.advance(-HOUR)


@contextlib.asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_budgets_holds_slow_mode_and_the_edit_line_let_go(services, set_back):
    budget, line, held = SendBudget(services.store, 1), EditLine(services.store, GROUP), Private(BOB.id)
    assert await budget.take(GROUP, can_wait=False) is None
    await budget.hold(held, MINUTE)
    assert await budget.hold_sends(GROUP, MINUTE) == await budget.sends_held_until(GROUP)
    await line.wait("table", Waiter(now_ms() - HOUR, now_ms() + MINUTE))
    assert await line.waiters()

    set_back()

    assert [await budget.take(place, can_wait=False) for place in (GROUP, Private(ANN.id))] == [None, None]
    assert (await budget.sends_held_until(GROUP), await line.waiters()) == (None, {})
    assert await budget.hold(held, 30 * SECOND) == await budget.take(held, can_wait=False)


async def test_the_send_queue_goes_on(set_back):
    until = now_ms() + 40
    set_back()

    async with asyncio.timeout(30):
        await SendQueue().wait_again(until)


async def test_a_lease_that_redis_would_keep_for_an_hour_is_cut_to_its_length(services):
    store, key = services.store, services.store.keys.named("lease", "polling")
    await store.redis.set(key, "of a process that is gone", px=HOUR)

    async def is_cut():
        return await store.redis.pttl(key) <= LEASE

    async with running(run_alone(store, "polling", asyncio.Event().wait)):
        await eventually(is_cut)


async def test_on_a_redis_with_its_own_clock_jobs_leases_and_the_heartbeat_follow(
    services, set_back, monkeypatch
):
    monkeypatch.setattr(jobs_module, "LONGEST_SILENCE", 200)
    monkeypatch.setattr(jobs_module, "SWEEP", 20)
    store, code = services.store, new_code()
    jobs, leases, pulse = (
        store.keys.of_partition(kind, partition_of(code)) for kind in ("jobs", "leases", "pulse")
    )

    async def is_due_within(most):
        return await store.redis.zscore(jobs, CHORE.of(code)) <= now_ms() + most

    async with running(services.jobs.run({})):
        await eventually(lambda: store.redis.hget(pulse, "beat"))
        await services.jobs.schedule(CHORE, code, wait=10 * MINUTE)
        await store.redis.zadd(leases, {CHORE.of(code, "of a process that died"): now_ms() + MINUTE})

        set_back()

        await eventually(lambda: is_due_within(10 * MINUTE + SECOND))
    assert not await is_due_within(9 * MINUTE)
    assert await store.redis.zcount(leases, now_ms() + jobs_module.LEASE + 1, "+inf") == 0
    assert int(await store.redis.hget(pulse, "beat")) < now_ms() + SECOND


@pytest.mark.parametrize("meanwhile", ["nothing", "a move", "a pause"])
async def test_a_turn_is_timed_anew(services, clock, set_back, meanwhile, monkeypatch):
    monkeypatch.setattr(jobs_module, "SWEEP", 20)
    store, stored = services.store, await started(services, (ANN, BOB))
    table = stored.table
    if meanwhile == "a pause":
        await do(services, stored.code, ANN, PauseGame())
    # As Redis on the same machine leaves them, whose own clock we cannot move.
    pulse = store.keys.of_partition("pulse", partition_of(stored.code))
    await store.redis.hset(pulse, mapping={"beat": now_ms(), "heard": now_ms()})

    set_back()

    async def is_noticed():
        return int(await store.redis.hget(pulse, "beat")) < now_ms() + MINUTE

    async def is_timed_anew():
        anew = (await services.tables.get(stored.code)).table
        return anew.deadline and anew.deadline <= now_ms() + table.deadline - table.turn_began and anew

    async with running(services.jobs.run(services.handlers)):
        await eventually(is_noticed)
        if meanwhile == "a move":
            seat = stored.seat_of(ANN.id)
            await do(services, stored.code, ANN, Play(table.turn, table.game.legal(table.state, seat)[0]))
        else:
            clock.advance(HOST_PAUSE + SECOND)
        anew = await eventually(is_timed_anew)
    assert (anew.turn, [player.missed for player in anew.players]) == (table.turn, [0, 0])


async def test_a_call_that_was_made_by_the_wrong_clock_adds_no_hour(services, clock):
    stored = await started(services, (ANN, BOB))
    clock.advance(HOUR)
    await fair_clock.note_called(services, stored.code, [ANN, BOB])

    clock.set(stored.table.deadline + SECOND)

    assert await fair_clock.more_time_at(services, stored) is None


async def test_a_public_lobby_starts_and_a_rematchs_seats_are_not_kept(services, set_back):
    public = (await services.tables.open(Opened("tails", {}, public=True), ANN, [Join()])).stored
    finished = await won_by(services, ANN)
    again = await services.tables.get((await rematch(services, ANN, finished.code)).stored.table.rematch)
    assert looks_kept_at(again.table, now_ms())

    set_back()

    assert (await do(services, public.code, None, Wake())).table.status == "playing"
    assert not looks_kept_at(again.table, now_ms())


async def test_a_board_can_be_asked_for_again(chat_app, set_back):
    tg = chat_app.tg
    chat = tg.private_chat(ann := tg.add_user("Ann", language="en"))
    tg.say(ann, chat, "/play tails")
    table = await ChatTable.find(chat_app, chat)
    for step in (lambda: None, set_back):
        step()
        before = table.board.id
        tg.say(ann, chat, "/board")
        await table.until(lambda board, before=before: board.id > before)
