"""Counts the Bot API calls that fail, wherever they are made."""

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import AiogramError
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType

from infra.metrics import TELEGRAM_ERRORS


async def count_errors(
    make_request: NextRequestMiddlewareType[TelegramType], bot: Bot, method: TelegramMethod[TelegramType]
) -> Response[TelegramType]:
    try:
        return await make_request(bot, method)
    except AiogramError as error:
        TELEGRAM_ERRORS.labels(type(error).__name__).inc()
        raise
