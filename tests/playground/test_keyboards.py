import pytest
from aiogram.exceptions import TelegramBadRequest

from tests.playground.helpers import button, keyboard


@pytest.fixture
def send(bot):
    return lambda chat, *rows: bot.send_message(chat.id, "Board", reply_markup=keyboard(*rows))


async def test_callback_data_holds_64_bytes(send, group):
    await send(group, [button(callback_data="я" * 32)])

    with pytest.raises(TelegramBadRequest, match="BUTTON_DATA_INVALID"):
        await send(group, [button(callback_data="я" * 32 + "x")])


@pytest.mark.parametrize("action", [{}, {"callback_data": ""}])
async def test_a_button_must_do_something(send, group, action):
    with pytest.raises(TelegramBadRequest, match="Text buttons are unallowed"):
        await send(group, [button(**action)])


async def test_buttons_past_8_in_a_row_or_100_in_all_vanish(send, group):
    sent = await send(group, *[[button(callback_data="x")] * 9] * 14)

    assert [len(row) for row in sent.reply_markup.inline_keyboard] == [8] * 12 + [4]


async def test_a_link_needs_a_dot_in_its_host(send, group):
    await send(group, [button(url="http://127.0.0.1:8000/")])

    with pytest.raises(TelegramBadRequest, match="URL 'http://localhost:8000/' is invalid: Wrong HTTP URL"):
        await send(group, [button(url="http://localhost:8000/")])


async def test_a_web_app_needs_https_unless_it_is_the_playgrounds_own(send, private):
    await send(private, [button(web_app={"url": "http://localhost:8000/?table=x"})])

    with pytest.raises(TelegramBadRequest, match="is invalid: Only HTTPS links are allowed"):
        await send(private, [button(web_app={"url": "http://localhost:9000/"})])


async def test_a_web_app_button_is_for_private_chats(send, group):
    with pytest.raises(TelegramBadRequest, match="BUTTON_TYPE_INVALID"):
        await send(group, [button(web_app={"url": "http://localhost:8000/"})])


async def test_a_copy_button_holds_256_characters(send, group):
    await send(group, [button(copy_text={"text": "x" * 256})])

    with pytest.raises(TelegramBadRequest, match="BUTTON_COPY_TEXT_INVALID"):
        await send(group, [button(copy_text={"text": "x" * 257})])


async def test_a_style_must_be_one_of_three(send, group):
    sent = await send(group, [button(switch_inline_query="", style="danger"), button(disabled={})])
    assert sent.reply_markup.inline_keyboard[0][0].style == "danger"

    with pytest.raises(TelegramBadRequest, match="Invalid button style"):
        await send(group, [button(callback_data="x", style="pink")])
