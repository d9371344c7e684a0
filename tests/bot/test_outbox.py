"""How the outbox reads Telegram's answers, and those of whatever stands in between."""

from unittest.mock import AsyncMock

import pytest
from aiogram.exceptions import TelegramNetworkError
from starlette.responses import Response

from bot.telegram.client import connect
from bot.telegram.outbox import (
    ChatGone,
    MessageGone,
    Outbox,
    Silenced,
    TopicClosed,
    TopicGone,
    Unanswered,
    Undelivered,
)
from bot.text import Post
from infra.chat.places import Private
from playground import Playground
from tests.playground.serving import serve, serve_app


@pytest.fixture(scope="module")
async def direct():
    """An outbox with no budget, and a chat that it may write to."""
    tg = Playground(time_scale=0)
    tg.allow_writing(ann := tg.add_user("Ann"))
    async with serve(tg) as url, connect(tg.token, url) as api:
        yield tg, api, Outbox(api, AsyncMock(**{"take.return_value": None}), AsyncMock()), Private(ann.id)


async def test_each_refusal_is_sorted_by_what_to_do_next(direct):
    tg, _, outbox, chat = direct
    for status, text, meaning in [
        (400, "message can't be edited", MessageGone),
        (400, "there is no text in the message to edit", MessageGone),
        (400, "have no write access to the chat", ChatGone),
        (403, "user is deactivated", ChatGone),
        (400, "not enough rights to send text messages to the chat", Silenced),
        (400, "TOPIC_CLOSED", TopicClosed),
        (400, "message thread not found", TopicGone),
        (500, "restart", Unanswered),
        (504, "", Unanswered),
        (400, "something new", Undelivered),
    ]:
        tg.fail_next("editMessageText", status, text)
        with pytest.raises(Undelivered) as error:
            await outbox.edit(chat, 1, Post("Board"))
        assert error.type is meaning, text


async def test_an_upload_may_take_longer_than_a_call(direct, monkeypatch):
    tg, api, outbox, chat = direct
    monkeypatch.setattr(api.session, "timeout", 0.01)
    tg.hang_next("sendDocument", seconds=0.05)

    await outbox.send_file(chat, "data.json", b"{}", Post("Yours"))


async def test_an_answer_from_something_else_is_a_network_error_without_the_token():
    token = "1:very-secret"
    answers = [
        Response(f"<html>Cannot reach /bot{token}/getMe</html>", 502),
        Response("Ошибка".encode("cp1251"), 502),
        *[Response(status_code=307, headers={"Location": f"/bot{token}/getMe"})] * 20,
    ]

    async def proxy(scope, receive, send):
        if scope["type"] == "http":
            await answers.pop(0)(scope, receive, send)

    async with serve_app(proxy) as url, connect(token, url) as api:
        for _ in range(3):
            with pytest.raises(TelegramNetworkError) as error:
                await api.get_me()
            assert "very-secret" not in str(error.value)
            assert error.value.__cause__ is None
