"""The client for Telegram's Bot API."""

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramNetworkError
from aiogram.methods import EditMessageText, Response, TelegramMethod
from aiogram.methods.base import TelegramType

from bot.telegram.http_client import BotApiSession
from infra.monitoring.metrics import TELEGRAM_ERRORS

WRONG_TOKEN = "Telegram does not know BOT_TOKEN. Copy it again from @BotFather."

_CALL_SECONDS = 20
"""Near a limit Telegram holds a call for up to 8 s and then carries it out, even if we have given up."""
UPLOAD_SECONDS = 120
"""A call's time includes sending it, and a person's data can be megabytes."""


class EditTextUnread(EditMessageText):
    """Telegram answers with the whole message. Making a model of it costs as much as drawing a board."""

    __returning__ = object  # type: ignore[assignment]

    disable_web_page_preview: bool | None = None
    """`link_preview_options` says the same."""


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
    api.session.middleware(_tidy_errors)
    return api


async def _count_errors(
    make_request: NextRequestMiddlewareType[TelegramType], bot: Bot, method: TelegramMethod[TelegramType]
) -> Response[TelegramType]:
    try:
        return await make_request(bot, method)
    except AiogramError as error:
        TELEGRAM_ERRORS.labels(type(error).__name__).inc()
        raise


async def _tidy_errors(
    make_request: NextRequestMiddlewareType[TelegramType], bot: Bot, method: TelegramMethod[TelegramType]
) -> Response[TelegramType]:
    """A proxy's error page and aiohttp's own errors both quote the address, which holds the token."""
    try:
        return await make_request(bot, method)
    except (ClientDecodeError, UnicodeDecodeError):
        # aiogram lets the second through, and it would end the polling.
        raise TelegramNetworkError(method, "The answer is not one of the Bot API") from None
    except TelegramNetworkError as error:
        error.message = error.message.replace(bot.token.partition(":")[2], "[secret]")
        raise error from None
