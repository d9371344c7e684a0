"""`OWNER_ID`: a private message when Redis or the webhook fails, and another when it works again."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

import structlog
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError

from bot.context import Context
from bot.text import escaped
from infra.chat.places import Private
from infra.redis.health import try_writing
from infra.redis.outage import FAILURE
from locales.languages import DEFAULT_LANGUAGE
from locales.words import words_for

log = structlog.get_logger(__name__)

REDIS_SECONDS = 5
WEBHOOK_SECONDS = 30
LOOKS_IN_A_ROW = 2
"""A restart or a single lost call is no news."""
QUIET_SECONDS = 600
"""Between two alarms about the same thing."""


class OwnerAlerts:
    """It writes to Telegram directly, since the outbox keeps its budget in Redis."""

    def __init__(self, context: Context, owner: Private, webhook_url: str | None) -> None:
        self._context = context
        self._owner = owner
        self._webhook_url = webhook_url
        self._words = words_for(DEFAULT_LANGUAGE)
        self._webhook_fault: str | None = None
        self._last_error_date: object = None

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch("redis", self._redis_fault, REDIS_SECONDS))
            if self._webhook_url is not None:
                tasks.create_task(self._watch("webhook", self._look_at_webhook, WEBHOOK_SECONDS))

    async def _watch(self, what: str, look: Callable[[], Awaitable[str | None]], seconds: float) -> None:
        scale = self._context.time_scale
        failures, has_told, quiet_until = 0, False, 0.0
        while True:
            fault = await look()
            failures = 0 if fault is None else failures + 1
            if fault is None and has_told:
                has_told = not await self._tell(self._words(f"owner-{what}-back"))
            elif failures >= LOOKS_IN_A_ROW and not has_told and time.monotonic() >= quiet_until:
                has_told = await self._tell(self._words(f"owner-{what}-failed", why=fault or ""))
                quiet_until = time.monotonic() + has_told * QUIET_SECONDS * scale
            await asyncio.sleep(seconds * scale)

    async def _redis_fault(self) -> str | None:
        store = self._context.store
        try:
            self._words = await self._context.words_in(self._owner)
            await try_writing(store)
        except FAILURE as error:
            return f"{store.address.place}, {type(error).__name__}"
        return None

    async def _look_at_webhook(self) -> str | None:
        """If Telegram itself cannot be asked, the last answer stands."""
        with contextlib.suppress(AiogramError):
            info = await self._context.api.get_webhook_info()
            is_news, self._last_error_date = (
                info.last_error_date != self._last_error_date,
                info.last_error_date,
            )
            if info.url != self._webhook_url:
                self._webhook_fault = self._words("owner-webhook-elsewhere")
            elif info.pending_update_count and info.last_error_message and (is_news or self._webhook_fault):
                self._webhook_fault = info.last_error_message
            else:
                self._webhook_fault = None
        return self._webhook_fault

    async def _tell(self, text: str) -> bool:
        """False if it is worth another try."""
        try:
            await self._context.api.send_message(self._owner.chat_id, escaped(text))
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            log.warning("OWNER_ID cannot be written to: send /start to the bot", error=error.message)
        except AiogramError:
            return False
        return True
