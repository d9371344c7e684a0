import asyncio

import pytest
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter, TelegramServerError


async def test_a_staged_failure_hits_only_its_chat_and_only_so_often(tg, bot, group, private):
    tg.fail_next("sendMessage", 502, times=2, chat=group)
    await bot.send_message(private.id, "Fine")
    for _ in range(2):
        with pytest.raises(TelegramServerError, match="Bad Gateway"):
            await bot.send_message(group.id, "Lost")
    await bot.send_message(group.id, "Fine")

    assert [(call.status, call.params["text"]) for call in tg.calls(chat=group)] == [
        (502, "Lost"),
        (502, "Lost"),
        (200, "Fine"),
    ]


async def test_staged_refusals_carry_their_text_and_their_wait(tg, bot):
    tg.fail_next("getMe", 400, "something odd")
    tg.fail_next("getMe", 429, retry_after=5)

    with pytest.raises(TelegramBadRequest, match="Bad Request: something odd"):
        await bot.get_me()
    with pytest.raises(TelegramRetryAfter) as refusal:
        await bot.get_me()
    assert refusal.value.retry_after == 5


async def test_a_hanging_call_takes_effect_when_released(tg, bot, group):
    tg.hang_next("sendMessage")
    sending = asyncio.create_task(bot.send_message(group.id, "Late"))
    (call,) = await tg.until(lambda: tg.calls("sendMessage"))
    assert (call.status, group.bot_messages) == (None, [])

    tg.release()
    assert (await sending).text == "Late"


def test_a_misspelt_method_cannot_be_staged(tg):
    with pytest.raises(ValueError, match="no method 'editMessage'"):
        tg.fail_next("editMessage")


async def test_a_wait_that_fails_shows_the_bots_last_calls(tg, bot, group):
    await bot.send_message(group.id, "Something else")

    with pytest.raises(TimeoutError, match="sendMessage 200 'Something else'"):
        await tg.until(lambda: group.find("Lobby"), within=0)


async def test_a_call_shows_whether_it_went_to_the_test_environment(tg, bot, url):
    await bot.get_me()
    bot.session.api = TelegramAPIServer(f"{url}/bot{{token}}/test/{{method}}", file="")
    await bot.get_me()

    assert [call.test_environment for call in tg.calls()] == [False, True]
