"""How we reach other machines: with the same certificates everywhere, and through the owner's proxy."""

import ssl
from functools import cache
from http import HTTPStatus
from typing import Any

import certifi
import msgspec
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import Response, TelegramMethod
from aiohttp import BytesPayload, ClientSession, ClientTimeout, DummyCookieJar, TCPConnector

from infra.config.proxy import proxy_for

_CONNECTIONS = 400
"""Telegram may hold each of 25 sends a second for 8 s, and answers to taps must get past them."""
_DONE = Response[bool](ok=True, result=True)


def client_for(address: str, seconds: float) -> ClientSession:
    return ClientSession(
        connector=TCPConnector(ssl=_certificates(), ttl_dns_cache=3600, limit=_CONNECTIONS),
        timeout=ClientTimeout(total=seconds),
        cookie_jar=DummyCookieJar(),
        trust_env=proxy_for(address) is not None,
    )


class BotApiSession(AiohttpSession):
    """aiogram's own takes no proxy from the environment."""

    async def create_session(self) -> ClientSession:
        if self._session is None or self._session.closed:
            self._session = client_for(self.api.base, self.timeout)
        return self._session

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        """Without a file the same fields go as JSON, which is far cheaper to encode than a form."""
        files: dict[str, Any] = {}
        given = method.model_dump(warnings=False, exclude_none=True)
        # Keys hold nothing to prepare, and are most of a board.
        keys = given.pop("reply_markup", None)
        fields = {name: text for name in given if (text := self.prepare_value(given[name], bot, files))}
        if files:
            return super().build_form_data(bot, method)
        if keys is not None:
            fields["reply_markup"] = msgspec.json.encode(keys).decode()
        return BytesPayload(msgspec.json.encode(fields), content_type="application/json")

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        """Where all that we want to know is that it went well, no model is made."""
        has_gone_well = status_code == HTTPStatus.OK and content.startswith('{"ok":true,')
        if has_gone_well and method.__returning__ in (bool, object):
            return _DONE
        _answer_model(method.__returning__)
        return super().check_response(bot, method, status_code, content)

    async def close(self) -> None:
        """aiogram's own then sleeps for TLS to shut down, which aiohttp sees to by itself."""
        if self._session is not None:
            await self._session.close()


@cache
def _certificates() -> ssl.SSLContext:
    """Not the system's, which python.org's Python on a Mac does not find."""
    return ssl.create_default_context(cafile=certifi.where())


@cache
def _answer_model(result: Any) -> object:
    """pydantic holds an answer's model only weakly, and would build it anew after a collection of garbage."""
    return Response[result]
