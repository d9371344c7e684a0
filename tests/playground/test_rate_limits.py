import asyncio

import pytest
from aiogram.exceptions import TelegramNetworkError, TelegramRetryAfter
from aiogram.types import BufferedInputFile

from tests.playground.helpers import button, keyboard

SCALE = 1000  # windows so long that only skip_time ends them


@pytest.fixture
def time_scale():
    return SCALE


async def after_a_hold(tg, call, seconds):
    """Lets the time pass once the call is held, and waits for its answer."""
    running = asyncio.ensure_future(call)
    await tg.until(lambda: tg.calls()[-1].held)
    tg.skip_time(seconds * SCALE)
    return await running


async def test_sends_and_edits_share_a_chats_short_burst(tg, bot, private):
    sent = await bot.send_message(private.id, "1")
    await sent.edit_text("2")
    await sent.edit_text("3")

    assert (await after_a_hold(tg, sent.edit_text("4"), seconds=3)).text == "4"
    assert [call.held for call in tg.calls()] == [False, False, False, True]


async def test_documents_count_against_the_rate_limit(tg, bot, group):
    for _ in range(3):
        await bot.send_document(group.id, BufferedInputFile(b"{}", "game.json"))

    assert await after_a_hold(tg, bot.send_message(group.id, "One too many"), seconds=3)


async def test_a_held_call_is_carried_out_after_its_client_has_gone(tg, bot, private):
    for _ in range(3):
        await bot.send_message(private.id, "Hi")
    with pytest.raises(TelegramNetworkError):
        await bot.send_message(private.id, "Late", request_timeout=0.2)
    await tg.until(lambda: tg.calls()[-1].held)
    assert not private.find("Late")

    tg.skip_time(3 * SCALE)
    assert await tg.until(lambda: private.find("Late"))


async def test_a_group_takes_20_messages_a_minute(tg, bot, group):
    for _ in range(20):
        await bot.send_message(group.id, "Hi")
        tg.skip_time(2 * SCALE)

    with pytest.raises(TelegramRetryAfter) as refusal:
        await bot.send_message(group.id, "Hi")
    assert refusal.value.retry_after == pytest.approx(20 * SCALE, abs=SCALE)


async def test_a_private_chat_has_no_limit_by_the_minute(tg, bot, private):
    for _ in range(25):
        await bot.send_message(private.id, "Hi")
        tg.skip_time(SCALE)

    assert len(private.bot_messages) == 25


async def test_all_chats_together_take_30_messages_a_second(tg, bot, ann):
    *groups, one_more = [tg.add_group("Group", members=[ann]) for _ in range(31)]
    for group in groups:
        await bot.send_message(group.id, "Hi")

    assert await after_a_hold(tg, bot.send_message(one_more.id, "Hi"), seconds=1)


async def test_slow_mode_refuses_a_second_send_and_lets_edits_through(tg, bot, group):
    tg.set_slow_mode(group, 60)
    sent = await bot.send_message(group.id, "1")

    with pytest.raises(TelegramRetryAfter) as refusal:
        await bot.send_message(group.id, "2")
    assert refusal.value.retry_after == pytest.approx(60, abs=10)
    assert await sent.edit_text("Edited")
    tg.skip_time(60)
    assert await bot.send_message(group.id, "2")


async def test_answers_to_taps_are_free(tg, bot, ann, group):
    for _ in range(3):
        await bot.send_message(group.id, "Board", reply_markup=keyboard([button(callback_data="go")]))
    taps = [tg.press(ann, group.find("Board"), "Go") for _ in range(35)]

    assert all([await bot.answer_callback_query(tap.id) for tap in taps])


async def test_a_webhook_can_be_set_once_a_second(bot, url):
    await bot.set_webhook(f"{url}/hook")

    with pytest.raises(TelegramRetryAfter):
        await bot.set_webhook(f"{url}/hook")
    assert await bot.delete_webhook()


@pytest.mark.parametrize("counts", [True, False])
async def test_ephemeral_messages_may_or_may_not_spend_the_budget(tg, bot, group, ann, counts):
    tg.unsettled.ephemeral_counts = counts
    tg.add_bot(group, admin=True)
    for _ in range(3):
        await bot.send_message(group.id, "Hand", ephemeral_message_parameters={"receiver_user_id": ann.id})

    sending = asyncio.ensure_future(bot.send_message(group.id, "Board"))
    await tg.until(lambda: tg.calls()[-1].held or group.find("Board"))
    tg.skip_time(3 * SCALE)
    await sending

    assert tg.calls()[-1].held == counts
