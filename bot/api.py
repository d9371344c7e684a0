"""The client for Telegram's Bot API."""

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import AiogramError
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType

from infra.metrics import TELEGRAM_ERRORS

WRONG_TOKEN = "Telegram does not know BOT_TOKEN. Copy it again from @BotFather."

_CALL_SECONDS = 5
"""Short enough that a job makes two calls within its lease."""


def connect(token: str, api_url: str | None) -> Bot:
    server = PRODUCTION if api_url is None else TelegramAPIServer.from_base(api_url)
    api = Bot(
        token,
        AiohttpSession(api=server, timeout=_CALL_SECONDS),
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
        raise
