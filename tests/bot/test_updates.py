import asyncio

import pytest

from bot.updates import SECRET_HEADER, WEBHOOK_PATH
from tests.support.app import running_app


def nested_rich_text(depth):
    return {"type": "bold", "text": nested_rich_text(depth - 1)} if depth else "deep"


@pytest.mark.parametrize("mini_app", [False, True], ids=["polling", "webhook"])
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
