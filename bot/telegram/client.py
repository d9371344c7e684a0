"""The client for Telegram's Bot API."""

from collections.abc import AsyncGenerator
from functools import cache
from http import HTTPStatus
from typing import Any, cast

import msgspec
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.base import BaseSession
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramNetworkError, TelegramServerError
from aiogram.methods import AnswerCallbackQuery, EditMessageText, Response, TelegramMethod
from aiogram.methods.base import TelegramType
from aiogram.types import InputFile
from aiohttp import BytesPayload, ClientError, ClientSession, ClientTimeout, FormData

from bot.telegram.http_client import client_for
from infra.monitoring.errors import count_fault
from infra.monitoring.metrics import TELEGRAM_ERRORS

WRONG_TOKEN = "Telegram does not know BOT_TOKEN. Copy it again from @BotFather."

_NOT_THE_API = "The answer is not one of the Bot API"
_CALL_SECONDS = 20
"""Near a limit Telegram holds a call for up to 8 s and then carries it out, even if we have given up."""
UPLOAD_SECONDS = 120
"""A call's time includes sending it, and a person's data can be megabytes."""
_GIVE_TRUE = (AnswerCallbackQuery, EditMessageText)
"""Telegram may answer an edit with the whole message, whose model would cost as much as drawing a board."""


class BotApiSession(BaseSession):
    """aiogram's own takes no HTTP proxy from the environment."""

    _http: ClientSession | None = None

    @property
    def http(self) -> ClientSession:
        if self._http is None or self._http.closed:
            self._http = client_for(self.api.base, self.timeout)
        return self._http

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[TelegramType],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> TelegramType:
        url, body = self.api.api_url(bot.token, method.__api_method__), self._body(bot, method)
        try:
            async with self.http.post(
                url, data=body, timeout=ClientTimeout(timeout or self.timeout)
            ) as answer:
                text = (await answer.read()).decode()
        except TimeoutError:
            raise TelegramNetworkError(method, "Request timeout error") from None
        except ClientError as error:
            # aiohttp's errors quote the address, which holds the token.
            why = f"{type(error).__name__}: {error}".replace(bot.token.partition(":")[2], "[secret]")
            raise TelegramNetworkError(method, why) from None
        except UnicodeDecodeError:
            raise TelegramNetworkError(method, _NOT_THE_API) from None
        if (
            isinstance(method, _GIVE_TRUE)
            and answer.status == HTTPStatus.OK
            and text.startswith('{"ok":true,')
        ):
            return cast(TelegramType, True)
        _keep_answer_model(method.__returning__)
        try:
            return cast(TelegramType, self.check_response(bot, method, answer.status, text).result)
        except ClientDecodeError:
            # It would quote a proxy's error page, and that the address.
            raise TelegramNetworkError(method, _NOT_THE_API) from None

    def stream_content(self, *arguments: Any, **options: Any) -> AsyncGenerator[bytes, None]:
        raise NotImplementedError("The bot downloads no files")

    async def close(self) -> None:
        if self._http is not None:
            await self._http.close()

    def _body(self, bot: Bot, method: TelegramMethod[Any]) -> BytesPayload | FormData:
        """Without a file the fields go as JSON, which is far cheaper to encode than a form."""
        files: dict[str, InputFile] = {}
        given = method.model_dump(warnings=False, exclude_none=True)
        # Keys hold nothing to prepare, and are most of a board.
        keys = given.pop("reply_markup", None)
        fields = {name: text for name in given if (text := self.prepare_value(given[name], bot, files))}
        if keys is not None:
            fields["reply_markup"] = msgspec.json.encode(keys).decode()
        if not files:
            return BytesPayload(msgspec.json.encode(fields), content_type="application/json")
        form = FormData(fields, quote_fields=False)
        for name, file in files.items():
            form.add_field(name, file.read(bot), filename=file.filename or name)
        return form


def connect(token: str, api_url: str | None, test_environment: bool = False) -> Bot:
    base = (api_url or "https://api.telegram.org").rstrip("/")
    bot = "bot{token}/test" if test_environment else "bot{token}"
    server = TelegramAPIServer(base=f"{base}/{bot}/{{method}}", file=f"{base}/file/{bot}/{{path}}")
    api = Bot(
        token,
        BotApiSession(api=server, timeout=_CALL_SECONDS),
        DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True),
    )
    api.session.middleware(_count_errors)
    return api


async def _count_errors(
    make_request: NextRequestMiddlewareType[TelegramType], bot: Bot, method: TelegramMethod[TelegramType]
) -> Response[TelegramType]:
    try:
        return await make_request(bot, method)
    except AiogramError as error:
        TELEGRAM_ERRORS.labels(type(error).__name__).inc()
        if isinstance(error, TelegramNetworkError | TelegramServerError):
            count_fault("A call did not reach Telegram")
        raise


@cache
def _keep_answer_model(result: Any) -> object:
    """pydantic holds an answer's model only weakly, and would build it anew after a collection of garbage."""
    return Response[result]
