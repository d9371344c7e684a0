import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramConflictError
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from playground.updates import back_off
from tests.playground.helpers import texts_heard
from tests.playground.serving import serve_app


async def start_polling(tg, bot):
    polls_before = len(tg.calls("getUpdates"))
    poll = asyncio.create_task(bot.get_updates(timeout=50))
    await tg.until(lambda: len(tg.calls("getUpdates")) > polls_before)
    return poll


async def test_a_long_poll_waits_for_the_next_update(tg, bot, ann):
    poll = await start_polling(tg, bot)
    tg.say(ann, tg.private_chat(ann), "Hello")

    assert [update.message.text for update in await poll] == ["Hello"]


async def test_an_update_comes_again_until_an_offset_confirms_it(bot, private):
    (update,) = await bot.get_updates()

    assert await texts_heard(bot) == ["/start"]
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_a_repeat_arrives_once_more_under_its_confirmed_id(tg, bot, private):
    (update,) = await bot.get_updates()
    tg.deliver_again()

    assert [again.update_id for again in await bot.get_updates(offset=update.update_id + 1)] == [
        update.update_id
    ]
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_a_raw_update_is_numbered_and_otherwise_untouched(tg, bot):
    tg.deliver({"novelty": {"x": 1}})
    (update,) = await bot.get_updates()

    assert (update.update_id, update.model_extra) == (1, {"novelty": {"x": 1}})


async def test_omitted_allowed_updates_keep_the_old_list(tg, bot, ann):
    await bot.get_updates(allowed_updates=["callback_query"])
    await bot.get_updates()
    tg.say(ann, tg.private_chat(ann), "unheard")
    await bot.get_updates(allowed_updates=[])
    tg.say(ann, tg.private_chat(ann), "heard")

    assert await texts_heard(bot) == ["heard"]


async def test_taps_wait_150_seconds_and_messages_a_day(tg, bot, ann, private):
    tg.press(ann, private.messages[0], data="x")
    tg.skip_time(151)
    assert [update.event_type for update in await bot.get_updates()] == ["message"]

    tg.skip_time(24 * 3600)
    assert await bot.get_updates() == []


@pytest.mark.parametrize(("kind", "seconds"), [("inline_query", 30), ("chosen_inline_result", 600)])
def test_inline_updates_wait_less(tg, kind, seconds):
    tg.deliver({kind: {}})
    tg.skip_time(seconds - 5)
    assert tg.pending_updates

    tg.skip_time(5)
    assert not tg.pending_updates


async def test_a_second_poll_ends_the_first_with_a_conflict(tg, bot):
    older = await start_polling(tg, bot)
    await bot.get_updates()

    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates request"):
        await older


async def test_closing_ends_a_long_poll(tg, bot):
    poll = await start_polling(tg, bot)
    await tg.close()

    assert await poll == []


async def test_a_webhook_gets_the_secret_and_is_retried_until_it_answers(tg, bot, private):
    received = []

    async def hook(request):
        secret = request.headers["x-telegram-bot-api-secret-token"]
        received.append((secret, (await request.json())["message"]["text"]))
        return Response(status_code=500 if len(received) == 1 else 200)

    async with serve_app(Starlette(routes=[Route("/", hook, methods=["POST"])])) as hook_url:
        await bot.set_webhook(hook_url, secret_token="s3cret")
        await tg.until(lambda: not tg.pending_updates)

    assert received == [("s3cret", "/start")] * 2
    assert "500" in (await bot.get_webhook_info()).last_error_message


async def test_a_webhook_keeps_one_chats_order_and_lets_other_chats_pass(tg, bot, ann, bob):
    taken = []

    async def hook(request):
        text = (await request.json())["message"]["text"]
        if text == "first" and "elsewhere" not in taken:
            return Response(status_code=500)
        taken.append(text)
        return Response()

    for user, text in (ann, "first"), (ann, "second"), (bob, "elsewhere"):
        tg.say(user, tg.private_chat(user), text)
    async with serve_app(Starlette(routes=[Route("/", hook, methods=["POST"])])) as hook_url:
        await bot.set_webhook(hook_url)
        await tg.until(lambda: not tg.pending_updates)

    assert taken == ["elsewhere", "first", "second"]


async def test_news_of_the_bots_membership_has_a_queue_of_its_own(tg, bot, ann):
    taken = []

    async def hook(request):
        [kind] = (await request.json()).keys() - {"update_id"}
        if kind == "my_chat_member" and not taken:
            return Response(status_code=500)
        taken.append(kind)
        return Response()

    tg.add_group("Friends", members=[ann])
    async with serve_app(Starlette(routes=[Route("/", hook, methods=["POST"])])) as hook_url:
        await bot.set_webhook(hook_url)
        await tg.until(lambda: not tg.pending_updates)

    assert taken == ["message", "my_chat_member"]


async def test_polling_is_refused_while_a_webhook_is_set(bot, url):
    await bot.set_webhook(f"{url}/hook")
    with pytest.raises(TelegramConflictError, match="can't use getUpdates method while webhook is active"):
        await bot.get_updates()

    await bot.delete_webhook()
    assert await bot.get_updates() == []


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("http://bot.invalid/", "An HTTPS URL must be provided"),
        ("https://bot.invalid:8000/", "only on ports"),
        ("https://192.168.1.5/", "is reserved"),
        ("https://[2001:db8::1]/", "IPv6-only"),
    ],
)
async def test_a_public_webhook_needs_https_on_a_known_port(bot, address, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.set_webhook(address)


def test_a_failed_post_is_tried_again_as_telegram_does():
    waits = [back_off(failures) for failures in range(9)]

    assert waits[:6] == [0, 2, 4, 8, 16, 32]
    assert all(60 <= wait <= 120 for wait in waits[6:])
