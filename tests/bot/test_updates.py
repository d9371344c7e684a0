import asyncio

import pytest
from aiogram import Dispatcher
from redis.exceptions import ConnectionError as RedisConnectionError

from bot.buttons import TableAction
from bot.telegram import update_order as turns
from bot.telegram import updates
from bot.telegram.updates import SECRET_HEADER, WEBHOOK_PATH
from firefrost import server
from tests.support.app import running_app
from tests.support.chat import PLAY, ChatTable

BOTH_WAYS = pytest.mark.parametrize("mini_app", [False, True], ids=["polling", "webhook"])


def nested_rich_text(depth):
    return {"type": "bold", "text": nested_rich_text(depth - 1)} if depth else "deep"


@BOTH_WAYS
async def test_an_update_that_cannot_be_read_stalls_no_other(redis_url, mini_app):
    async with running_app(redis_url, mini_app=mini_app) as app:
        tg = app.tg
        ann = tg.add_user("Ann")
        chat = tg.private_chat(ann)
        message = {"message_id": 1, "date": 1, "chat": {"id": 5, "type": "private"}}
        rich = {"blocks": [{"type": "paragraph", "text": nested_rich_text(12)}, {"type": "unheard_of"}]}
        tg.deliver({"message": {"message_id": "no chat, no date"}})
        tg.deliver({"message": {**message, "reply_to_message": {**message, "rich_message": rich}}})

        tg.say(ann, chat, "/help")

        await tg.until(lambda: chat.find("/play"))
        await tg.until(lambda: not tg.pending_updates)


async def test_an_update_that_comes_twice_is_handled_once(tg, people):
    chat = tg.private_chat(people[0])
    tg.say(people[0], chat, "/help")
    tg.deliver_again()
    await tg.until(lambda: chat.find("/play"))
    tg.say(people[0], chat, "/language")

    await tg.until(lambda: chat.find("Which language"))

    assert len(chat.bot_messages) == 2


async def test_the_webhook_takes_nothing_without_its_secret(app):
    secret = app.tg.calls("setWebhook")[0].params["secret_token"]

    async def status(headers):
        return (await app.request(None, "POST", WEBHOOK_PATH, content=b"{", headers=headers)).status_code

    assert await status({}) == 401
    assert await status({SECRET_HEADER: secret[:-1]}) == 401
    assert await status({SECRET_HEADER: secret}) == 200
    huge = await app.request(
        None, "POST", WEBHOOK_PATH, content=b" " * 1_000_001, headers={SECRET_HEADER: secret}
    )
    assert huge.status_code == 413


async def test_polling_goes_on_after_telegram_fails(tg, people):
    chat = tg.private_chat(people[0])
    tg.fail_next("getUpdates", 502)
    tg.say(people[0], chat, "/help")
    await tg.until(lambda: any(call.status == 502 for call in tg.calls("getUpdates")))

    tg.say(people[0], chat, "/language")

    assert await tg.until(lambda: chat.find("Which language"))


async def test_news_of_our_membership_is_known_as_handled_for_the_day_that_it_can_be_repeated(chat_app, tg):
    tg.block_bot(tg.add_user("Ann"))
    store = chat_app.services.store
    key = store.keys.named("update", tg.updates[-1]["update_id"])

    async with asyncio.timeout(10):
        while await store.text(key) != "1":
            await asyncio.sleep(0.01)

    assert await store.redis.pttl(key) > 23 * 3600 * 1000


def before_each_message(monkeypatch, hook):
    feed = Dispatcher.feed_update

    async def hooked(self, api, update, **more):
        if update.message:
            await hook(update.message.text or "")
        return await feed(self, api, update, **more)

    monkeypatch.setattr(Dispatcher, "feed_update", hooked)


@BOTH_WAYS
async def test_what_a_chat_sent_while_the_server_was_down_is_handled_in_order(
    redis_url, monkeypatch, mini_app
):
    async with running_app(redis_url, mini_app=mini_app) as app:
        tg = app.tg
        group = tg.add_group("Friends", members=[ann := tg.add_user("Ann")])
        old = await ChatTable.open(app, group, [ann], "cold", start=False)
        await app.stop()
        before_each_message(monkeypatch, lambda text: asyncio.sleep(0.3 * text.startswith("/stop")))
        tg.say(ann, group, "/stop@firefrost_bot")
        tg.say(ann, group, f"{PLAY} tails")

        await app.start()

        new = await ChatTable.find(app, group, other_than=[old.code])
        assert "Tails on Fire" in new.board.text
        assert (await new.stored()).table.status == "lobby"


@BOTH_WAYS
async def test_a_slow_message_holds_up_its_own_chats_for_a_while_and_nothing_else(
    redis_url, monkeypatch, mini_app
):
    monkeypatch.setattr(turns, "MESSAGE_SECONDS", 600)
    async with running_app(redis_url, mini_app=mini_app) as app:
        tg = app.tg
        ann, bob = people = [tg.add_user(name) for name in ("Ann", "Bob")]
        group, private = tg.add_group("Friends", members=people), tg.private_chat(bob)
        lobby = await ChatTable.open(app, group, [ann], start=False)
        may_go = asyncio.Event()
        before_each_message(monkeypatch, lambda text: may_go.wait() if "/help@" in text else asyncio.sleep(0))
        tg.say(ann, group, "/help@firefrost_bot")
        tg.say(ann, group, "/id@firefrost_bot")
        tg.say(bob, private, "/help")

        await tg.until(lambda: private.find("/play"))
        assert await lobby.act(bob, TableAction.JOIN) == "You have a seat."
        assert not group.find(str(group.id))
        may_go.set()
        await tg.until(lambda: group.find(str(group.id)))

        may_go.clear()
        monkeypatch.setattr(turns, "MESSAGE_SECONDS", 0.1)
        tg.say(ann, group, "/help@firefrost_bot")
        tg.say(ann, group, "/language@firefrost_bot")
        await tg.until(lambda: group.find("language"))
        may_go.set()


@BOTH_WAYS
@pytest.mark.parametrize("restarts", [False, True], ids=["goes on", "restarts"])
async def test_an_update_that_meets_an_outage_is_handled_afterwards_and_in_order(
    redis_url, monkeypatch, mini_app, restarts
):
    monkeypatch.setattr(updates, "LEASE", 300)
    monkeypatch.setattr(server, "DRAIN_SECONDS", 0)
    async with running_app(redis_url, mini_app=mini_app) as app:
        chat = app.tg.private_chat(ann := app.tg.add_user("Ann"))
        tries, is_away = asyncio.Queue(), True

        async def meet_outage(text):
            if is_away and text == "/help":
                tries.put_nowait(text)
                raise RedisConnectionError

        before_each_message(monkeypatch, meet_outage)
        app.tg.say(ann, chat, "/help")
        app.tg.say(ann, chat, "/language")
        for _ in range(8):
            await tries.get()
        assert len(app.tg.pending_updates) == 2
        if restarts:
            await app.restart()
        is_away = False

        await app.tg.until(lambda: chat.find("Which language") and not app.tg.pending_updates)
        helped, _ = chat.bot_messages
        assert "/play" in helped.text


@BOTH_WAYS
async def test_an_update_that_has_acted_is_confirmed_while_telegram_holds_its_answer(
    redis_url, monkeypatch, mini_app
):
    for waited in (
        "update_order.MESSAGE_SECONDS",
        "update_order.TAP_SECONDS",
        "updates._POLLED_WAIT_SECONDS",
    ):
        monkeypatch.setattr(f"bot.telegram.{waited}", 600)
    async with running_app(redis_url, mini_app=mini_app) as app:
        tg = app.tg
        ann, bob = people = [tg.add_user(name) for name in ("Ann", "Bob")]
        lobby = await ChatTable.open(app, tg.add_group("Friends", members=people), [ann], start=False)
        held = [tg.hang_next("answerCallbackQuery"), tg.hang_next("sendMessage", chat=tg.private_chat(ann))]

        tap = tg.press(bob, lobby.board, "Join")
        tg.say(ann, tg.private_chat(ann), "/help")

        await tg.until(lambda: not tg.pending_updates and not any(fault.remaining for fault in held))
        assert len((await lobby.stored()).table.players) == 2
        tg.release()
        assert (await tg.answer_to(tap)).text == "You have a seat."


async def test_a_reply_outlasts_an_outage_and_its_command_is_not_done_again(chat_app, tg, ann, monkeypatch):
    heard, run = [], chat_app.services.store.run
    outages = ["budget", "hold"]

    async def run_unless_away(script, *arguments, **options):
        if script in outages:
            outages.remove(script)
            raise RedisConnectionError
        return await run(script, *arguments, **options)

    monkeypatch.setattr(chat_app.services.store, "run", run_unless_away)
    before_each_message(monkeypatch, lambda text: asyncio.sleep(0, heard.append(text)))
    tg.say(ann, chat := tg.private_chat(ann), "/help")
    tg.say(ann, chat, "/language")

    await tg.until(lambda: chat.find("Which language"))
    assert (heard, outages, len(chat.bot_messages)) == (["/help", "/language"], [], 2)
