"""Processes that stop or die while others go on."""

import asyncio
import json
from unittest.mock import AsyncMock

import pytest
from aiogram import Dispatcher

from bot.telegram import updates
from infra.redis import lease
from infra.redis.lease import run_alone
from infra.redis.store import Store
from tests.support.app import new_playground, running_app
from tests.support.waiting import eventually


def hold_calls(monkeypatch, owner, name):
    """Calls wait at the door. Gives two events: one has arrived; they may go in."""
    original, arrived, may_go = getattr(owner, name), asyncio.Event(), asyncio.Event()

    async def held(*arguments, **options):
        arrived.set()
        await may_go.wait()
        return await original(*arguments, **options)

    monkeypatch.setattr(owner, name, held)
    return arrived, may_go


async def test_one_process_polls_and_another_takes_over_when_it_stops(redis_url, monkeypatch):
    # So long that only a lease which is handed on can pass.
    monkeypatch.setattr(lease, "LEASE", 600_000)
    async with running_app(redis_url, mini_app=False) as first:
        tg, second = first.tg, first.twin()
        chat = tg.private_chat(ann := tg.add_user("Ann"))
        tg.say(ann, chat, "/help")
        await tg.until(lambda: chat.find("/play"))
        await second.start()
        try:
            second.services.store.swap = swap = AsyncMock(wraps=second.services.store.swap)
            await eventually(lambda: sum("lease" in call.args[0] for call in swap.await_args_list) >= 2)
            assert [call for call in tg.calls("getUpdates") if call.status == 409] == []

            await first.stop()
            tg.say(ann, chat, "/language")

            await tg.until(lambda: chat.find("Which language"))
            assert len(chat.bot_messages) == 2
        finally:
            await second.stop()


async def test_a_lease_whose_holder_has_died_is_taken_when_it_ends(redis_url):
    store, working = Store(redis_url, new_playground().token.partition(":")[0]), asyncio.Event()
    key = store.keys.named("lease", "chore")
    await store.redis.set(key, "a dead process", px=300)

    async def work():
        working.set()

    running = asyncio.create_task(run_alone(store, "chore", work))
    async with asyncio.timeout(20):
        await working.wait()

    assert await store.text(key) != "a dead process"
    running.cancel()
    await asyncio.wait([running])
    await store.close()


@pytest.mark.parametrize("mini_app", [False, True], ids=["polling", "webhook"])
async def test_an_update_whose_handler_died_is_handled_when_it_comes_again(redis_url, monkeypatch, mini_app):
    monkeypatch.setattr(updates, "LEASE", 300)
    async with running_app(redis_url, mini_app=mini_app) as app:
        chat = app.tg.private_chat(ann := app.tg.add_user("Ann"))
        died = asyncio.Event()

        async def die(*_, **__):
            died.set()
            raise asyncio.CancelledError

        with monkeypatch.context() as patch:
            patch.setattr(Dispatcher, "feed_update", die)
            app.tg.say(ann, chat, "/help")
            await died.wait()
        # A webhook that has not said 200 gets the update again by itself.
        if not mini_app:
            app.tg.deliver_again()

        await app.tg.until(lambda: chat.find("/play") and not app.tg.pending_updates)
        assert len(chat.bot_messages) == 1


async def test_a_stopping_server_finishes_what_is_in_flight_and_the_game_goes_on_at_another(app, monkeypatch):
    ann, bob = app.tg.add_user("Ann"), app.tg.add_user("Bob")
    anns, bobs = await app.seat([ann, bob])
    chat, table = app.tg.private_chat(ann), anns.table
    move_arrived, move_may_go = hold_calls(monkeypatch, app.services.tables, "submit")
    update_arrived, update_may_go = hold_calls(monkeypatch, Dispatcher, "feed_update")
    moving = asyncio.create_task(anns.send("move", turn=table["turn"], move=table["legal"][0]))
    app.tg.say(ann, chat, "/help")
    await asyncio.gather(move_arrived.wait(), update_arrived.wait())

    app.server._sockets.finish = finish = AsyncMock(wraps=app.server._sockets.finish)
    app.server.stop()
    await eventually(lambda: finish.await_count)
    late = {"type": "move", "id": "late", "turn": table["turn"], "move": bobs.table["legal"][0]}
    await bobs.socket.send(json.dumps(late))
    move_may_go.set()
    update_may_go.set()

    assert (await moving)["version"] == table["version"] + 1
    for client in (anns, bobs):
        await client.wait(lambda client=client: client.is_closed)
        assert client.socket.close_code == 1012
    await app.stop()
    assert chat.find("/play")
    assert bobs.answers[-1]["id"] != "late"
    await app.start()
    again = await app.connect(bob, anns.code)
    assert (await again.send_raw(json.dumps(late)))["version"] == table["version"] + 2
