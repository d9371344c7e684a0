import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InaccessibleMessage

from playground import Answer
from tests.playground.helpers import button, keyboard, last_update

TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@pytest.fixture
async def board(bot, group):
    await bot.send_message(
        group.id, "Lobby", reply_markup=keyboard([button("✋ Join", callback_data="join")])
    )
    return group.find("Lobby")


async def test_a_tap_carries_the_account_the_data_and_the_message(tg, bot, bob, board):
    tg.press(bob, board, "Join")
    query = (await last_update(bot)).callback_query

    assert (query.from_user.id, query.data, query.message.text) == (bob.id, "join", "Lobby")
    assert query.from_user.language_code is None


async def test_the_tapper_gets_the_answer(tg, bot, ann, board):
    tap = tg.press(ann, board, "Join")
    await bot.answer_callback_query(tap.id, "7", show_alert=True)

    assert await tg.answer_to(tap) == Answer("7", alert=True)


async def test_a_tap_is_answered_only_once(tg, bot, ann, board):
    tap = tg.press(ann, board, "Join")
    await bot.answer_callback_query(tap.id)

    with pytest.raises(TelegramBadRequest, match=TOO_OLD):
        await bot.answer_callback_query(tap.id)


async def test_a_tap_cannot_be_answered_after_ten_seconds(tg, bot, ann, board):
    tap = tg.press(ann, board, "Join")
    tg.skip_time(11)

    with pytest.raises(TelegramBadRequest, match=TOO_OLD):
        await bot.answer_callback_query(tap.id)
    with pytest.raises(TimeoutError, match="did not answer Ann's tap"):
        await tg.answer_to(tap)


async def test_an_answer_holds_200_characters(tg, bot, ann, board):
    tap = tg.press(ann, board, "Join")

    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(tap.id, "я" * 201)
    assert await bot.answer_callback_query(tap.id, "я" * 200)


async def test_an_answer_may_link_to_the_bot_and_nowhere_else(tg, bot, ann, board):
    tap = tg.press(ann, board, "Join")

    with pytest.raises(TelegramBadRequest, match="URL_INVALID"):
        await bot.answer_callback_query(tap.id, url="https://t.me/another_bot?start=x")
    await bot.answer_callback_query(tap.id, url="https://t.me/firefrost_bot?start=x")
    assert tap.answer.url == "https://t.me/firefrost_bot?start=x"


async def test_a_stale_copy_still_sends_its_old_button(tg, bot, ann, group, board):
    stale = board.snapshot()
    await bot.edit_message_text("Playing", chat_id=group.id, message_id=board.id)
    tg.press(ann, stale, "Join")
    query = (await last_update(bot)).callback_query

    assert (query.data, query.message.text) == ("join", "Playing")


async def test_any_data_can_come_from_an_inaccessible_message(tg, bot, ann, board):
    tg.press(ann, board, data="anything", inaccessible=True)
    query = (await last_update(bot)).callback_query

    assert query.data == "anything"
    assert isinstance(query.message, InaccessibleMessage)


async def test_a_missing_label_is_reported_with_the_labels_that_exist(tg, ann, board):
    with pytest.raises(LookupError, match="✋ Join"):
        tg.press(ann, board, "Start")


async def test_an_ephemeral_message_needs_a_tap_in_the_last_15_seconds(tg, bot, ann, group, board):
    receiver = {"receiver_user_id": ann.id, "callback_query_id": tg.press(ann, board, "Join").id}
    sent = await bot.send_message(group.id, "Your cards", ephemeral_message_parameters=receiver)
    assert (sent.message_id, group.find("Your cards").only_for) == (0, ann.id)

    tg.skip_time(16)
    with pytest.raises(TelegramBadRequest, match=TOO_OLD):
        await bot.send_message(group.id, "Your cards", ephemeral_message_parameters=receiver)
