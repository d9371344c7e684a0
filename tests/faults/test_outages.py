"""Narrow moments at which a fault once cost a turn, stalled a job or left a board behind."""

import asyncio
from functools import partial

from msgspec.structs import replace

from bot.buttons import TableAction
from engine.table.commands import Join, Start, Stop
from engine.table.facts import Opened
from features.tables.waker import wake_table
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.redis.jobs import Job, Jobs
from infra.redis.keys import new_code
from tests.infra.test_jobs import CHORE
from tests.support.chat import ChatTable


async def test_heartbeats_that_a_stalled_link_delivers_late_do_not_hide_the_outage(services):
    store = services.store
    keys = [store.keys.of_partition(kind, 0) for kind in ("jobs", "leases", "pulse")]

    async def outage_ended(sent_at):
        return int((await store.run("claim", keys, sent_at, sent_at + 1, 10, 100))[0])

    await outage_ended(1000)
    # By Redis's own clock, that was 200 ms ago.
    await store.redis.hincrby(keys[-1], "heard", -200)
    reported = [await outage_ended(sent_at) for sent_at in (1050, 1100, 1150, 1200)]

    assert min(reported) >= 1200


async def test_a_job_claimed_before_the_deadline_cannot_run_the_clock_out(services, clock):
    tables = services.tables
    code = (await tables.open(Opened("tails", {}, 5), Person(1, "Ann"), [Join()])).stored.code
    await tables.submit(code, Person(2, "Bob"), Join())
    deadline = (await tables.submit(code, Person(1, "Ann"), Start())).stored.table.deadline
    clock.stop_at(deadline + 1)
    wake, held_up = partial(wake_table, services), Job("wake", code, "", 0, claimed_at=deadline - 4000)

    assert await wake(held_up) <= deadline + 1
    assert (await tables.get(code)).table.match.moves == ()

    await wake(replace(held_up, claimed_at=deadline))
    assert len((await tables.get(code)).table.match.moves) == 2


async def test_a_job_that_ends_while_redis_is_away_does_not_wait_for_its_lease(services, monkeypatch):
    jobs, runs, run = Jobs(services.store), asyncio.Queue(), services.store.run_all
    refusals = [ConnectionError()]

    async def run_unless_away(*scripts, **options):
        if scripts[-1].name == "finish" and refusals:
            raise refusals.pop()
        return await run(*scripts, **options)

    async def chore(job):
        runs.put_nowait(job)
        return now_ms() if refusals else None

    monkeypatch.setattr(services.store, "run_all", run_unless_away)
    monkeypatch.setattr("infra.redis.jobs.LEASE", 3_600_000)
    await jobs.schedule(CHORE, new_code())
    working = asyncio.create_task(jobs.run({CHORE: chore}))
    try:
        async with asyncio.timeout(20):
            assert (await runs.get()).code == (await runs.get()).code
        assert not refusals
    finally:
        working.cancel()
        await asyncio.wait([working])


async def test_an_edit_that_lands_after_we_gave_it_up_is_painted_over(chat_app, monkeypatch):
    monkeypatch.setattr("bot.messages.drawing.REPAINT_AFTER", 2000 / chat_app.services.time_scale)
    tg = chat_app.tg
    ann, bob = tg.add_user("Ann"), tg.add_user("Bob")
    table = await ChatTable.open(chat_app, tg.add_group("Friends", members=[ann, bob]), [ann], start=False)
    chat_app.server.bot.context.api.session.timeout = 0.5
    hang = tg.hang_next("editMessageText")
    await table.act(bob, TableAction.JOIN)
    [late] = await tg.until(lambda: [call for call in tg.calls("editMessageText") if call.status is None])
    await chat_app.services.tables.submit(table.code, None, Stop(admin=True))
    closed = (await table.until(lambda board: not any("Join" in label for label in board.labels))).snapshot()

    tg.release(hang)
    await tg.until(lambda: late.ok)

    assert await table.until(lambda board: board.text == closed.text)


async def test_a_board_that_was_replaced_just_before_an_outage_is_still_deleted(chat_app, monkeypatch):
    tg, outbox = chat_app.tg, chat_app.server.bot.context.outbox
    ann = tg.add_user("Ann")
    group = tg.add_group("Friends", members=[ann])
    old = (await ChatTable.open(chat_app, group, [ann], start=False)).board

    async def fail_once(*_):
        monkeypatch.undo()
        raise ConnectionError

    monkeypatch.setattr(outbox, "delete", fail_once)
    tg.say(ann, group, "/board@firefrost_bot")

    assert await tg.until(lambda: old.deleted)
