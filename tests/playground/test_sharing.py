import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.utils.web_app import safe_parse_webapp_init_data

from tests.playground.helpers import INVITATION, last_update


@pytest.fixture
def ask(tg, bot):
    async def ask_and_answer(user, result=INVITATION, **caching):
        asking = asyncio.create_task(tg.inline_query(user, "cold"))
        await bot.answer_inline_query((await last_update(bot)).inline_query.id, [result], **caching)
        return await asking

    return ask_and_answer


@pytest.fixture
def elsewhere(tg, ann):
    return tg.add_group("No bot here", members=[ann], with_bot=False)


async def test_an_inline_message_is_tapped_and_edited_by_its_id_alone(tg, bot, ask, ann, elsewhere):
    (result,) = await ask(ann)
    message = tg.send_inline(ann, elsewhere, result)
    tg.press(ann, message, "Join")
    query = (await last_update(bot)).callback_query

    assert query.message is None
    assert await bot.edit_message_text("1 seated", inline_message_id=query.inline_message_id) is True
    assert message.text == "1 seated"
    assert len(tg.calls("editMessageText", chat=elsewhere)) == 1


async def test_one_result_sent_twice_makes_two_inline_messages(tg, bot, ask, ann, elsewhere):
    (result,) = await ask(ann)
    first = tg.send_inline(ann, elsewhere, result, feedback=True)
    second = tg.send_inline(ann, elsewhere, result)

    assert first.inline_message_id != second.inline_message_id
    assert (await last_update(bot)).chosen_inline_result.inline_message_id == first.inline_message_id


async def test_a_result_without_a_keyboard_has_no_id(tg, ask, ann, elsewhere):
    (result,) = await ask(ann, INVITATION.model_copy(update={"reply_markup": None}))

    assert tg.send_inline(ann, elsewhere, result).inline_message_id is None


async def test_a_deleted_inline_message_has_an_invalid_id(tg, bot, ask, ann, elsewhere):
    message = tg.send_inline(ann, elsewhere, *await ask(ann))
    tg.delete(message)

    with pytest.raises(TelegramBadRequest, match="MESSAGE_ID_INVALID"):
        await bot.edit_message_reply_markup(inline_message_id=message.inline_message_id)


async def test_results_are_cached_for_everyone_by_default(tg, ask, ann, bob):
    results = await ask(ann)

    assert await tg.inline_query(bob, "cold") == results
    assert len(tg.updates) == 1


@pytest.mark.parametrize("caching", [{"cache_time": 0}, {"is_personal": True}])
async def test_uncached_or_personal_results_are_asked_for_again(tg, ask, ann, bob, caching):
    await ask(ann, **caching)
    await ask(bob, **caching)

    assert [update["inline_query"]["from"]["id"] for update in tg.updates] == [ann.id, bob.id]


async def test_a_prepared_message_is_for_one_person(tg, bot, ann, bob, group):
    prepared = await bot.save_prepared_inline_message(ann.id, INVITATION, allow_group_chats=True)

    assert tg.share_prepared(ann, group, prepared.id).text == "Join us"
    with pytest.raises(ValueError, match="was prepared for Bob"):
        tg.share_prepared(bob, group, prepared.id)


async def test_a_prepared_message_needs_a_chat_type(bot, ann):
    with pytest.raises(TelegramBadRequest, match="at least one chat type must be allowed"):
        await bot.save_prepared_inline_message(ann.id, INVITATION)


@pytest.mark.parametrize(
    ("payload", "text"), [("a-B_1", "/start a-B_1"), ("a.b", "/start"), ("x" * 65, "/start")]
)
def test_a_start_link_keeps_only_an_allowed_payload(tg, ann, payload, text):
    assert tg.open_link(ann, f"https://t.me/firefrost_bot?start={payload}").text == text


def test_a_startapp_link_gives_signed_launch_data(tg):
    user = tg.add_user("Оля & a/b+c")
    launch = tg.open_link(user, "https://t.me/firefrost_bot?startapp=abc")
    address = urlsplit(launch.url)
    data = safe_parse_webapp_init_data(tg.token, parse_qs(address.fragment)["tgWebAppData"][0])

    assert address.query == "tgWebAppStartParam=abc"
    assert (data.user.first_name, data.start_param, data.user.allows_write_to_pm) == (user.name, "abc", None)


async def test_launch_data_that_allows_writing_lets_the_bot_write(tg, bot, bob):
    data = safe_parse_webapp_init_data(tg.token, tg.init_data(bob, auth_date=1000, allows_write_to_pm=True))

    assert (data.auth_date.timestamp(), data.user.allows_write_to_pm) == (1000, True)
    assert (await bot.send_message(bob.id, "Your turn")).text == "Your turn"


async def test_a_message_sent_via_the_bot_reaches_it_where_it_is_a_member(tg, bot, ask, ann, group):
    tg.send_inline(ann, group, *await ask(ann))
    message = (await last_update(bot)).message

    assert (message.chat.id, message.via_bot.id) == (group.id, bot.id)
    assert message.reply_markup.inline_keyboard[0][0].callback_data == "join"
