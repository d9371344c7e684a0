import pytest
from aiogram.exceptions import TelegramRetryAfter

from tests.playground.helpers import button, keyboard

SCALE = 1000  # windows so long that only skip_time ends them


@pytest.fixture
def time_scale():
    return SCALE


async def test_sends_and_edits_share_a_chats_short_burst(tg, bot, private):
    sent = await bot.send_message(private.id, "1")
    await sent.edit_text("2")
    await sent.edit_text("3")

    with pytest.raises(TelegramRetryAfter, match="Too Many Requests: retry after") as refusal:
        await sent.edit_text("4")
    tg.skip_time(refusal.value.retry_after)
    assert (await sent.edit_text("4")).text == "4"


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

    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(one_more.id, "Hi")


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
