"""No turn runs out before its board has shown it for its whole time."""

import asyncio

import pytest

from bot.buttons import TableAction
from engine.table.clock import MINUTE, SECOND
from engine.table.events import TimedOut
from features.tables.fair_clock import MOST_ADDED
from infra.redis.jobs import Job
from infra.table_store.log import WAKE
from tests.support.chat import taps

TURN = 60 * SECOND


@pytest.fixture
def later(chat_app, clock):
    """Moves the clock, and wakes a table as its job would."""

    async def later(table, millis):
        await clock.advance_with_workers(chat_app.services, millis)
        await chat_app.services.handlers[WAKE](Job("wake", table.code, "", 0, clock()))
        return (await table.stored()).table

    return later


def has_run_out(table):
    return any(isinstance(event, TimedOut) for event in table.events)


async def hold_up_the_pick(tg, game, ann, bob):
    await game.key(ann, 1)
    await game.shows("✅")
    fault = tg.fail_next("editMessageText", 429, times=10_000)
    await game.act(bob, TableAction.KEY, 2)
    return fault


async def test_a_turn_waits_for_its_board_and_then_lasts_its_whole_time(chat_app, tg, game, ann, bob, later):
    fault = await hold_up_the_pick(tg, game, ann, bob)
    assert not has_run_out(await later(game, 3 * MINUTE))

    fault.remaining = 0
    await chat_app.services.boards.redraw(game.code)
    await game.until(lambda board: taps(board)[0].turn == 2)
    async with asyncio.timeout(10):
        while (table := await later(game, 0)).turn_began < table.opened_at + 3 * MINUTE:
            await asyncio.sleep(0.01)

    assert not has_run_out(await later(game, TURN - 10 * SECOND))
    assert has_run_out(await later(game, 11 * SECOND))


async def test_it_waits_no_longer_than_the_cap_nor_for_those_at_the_mini_app(
    chat_app, tg, game, ann, bob, later
):
    await hold_up_the_pick(tg, game, ann, bob)
    assert not has_run_out(await later(game, MOST_ADDED))
    assert has_run_out(table := await later(game, 2 * TURN))

    await chat_app.connect(ann, game.code), await chat_app.connect(bob, game.code)

    assert (await later(game, 2 * TURN)).turn > table.turn


async def test_no_turn_runs_out_while_telegram_is_down_and_it_begins_anew_afterwards(tg, picking, later):
    methods = ("getWebhookInfo", "getUpdates", "sendMessage", "editMessageText", "deleteMessage")
    faults = [tg.fail_next(method, 502, "Bad Gateway", times=10_000) for method in methods]
    assert not has_run_out(await later(picking, 2 * TURN))

    for fault in faults:
        fault.remaining = 0

    assert not has_run_out(await later(picking, 2 * SECOND))
    assert not has_run_out(await later(picking, TURN - 10 * SECOND))
    assert has_run_out(await later(picking, 11 * SECOND))


async def test_no_turn_runs_out_while_a_tap_on_it_is_in_hand(chat_app, tg, picking, ann, later):
    order, profiles = chat_app.services.telegram.order, chat_app.services.profiles
    may_go_on, get = asyncio.Event(), profiles.get

    async def slow_get(person_id):
        await may_go_on.wait()
        return await get(person_id)

    profiles.get = slow_get
    tapping = asyncio.create_task(picking.key(ann, 3))
    async with asyncio.timeout(10):
        while not order.has_tap_for(picking.code):
            await asyncio.sleep(0.01)

    assert not has_run_out(await later(picking, 2 * TURN))
    may_go_on.set()
    assert "3" in await tapping


async def test_a_turn_begins_anew_even_if_only_one_call_met_telegram_down(tg, picking, later):
    tg.fail_next("getWebhookInfo", 502)

    assert not has_run_out(await later(picking, 2 * TURN))
    assert not has_run_out(await later(picking, TURN - 10 * SECOND))
    assert has_run_out(await later(picking, 13 * SECOND))
