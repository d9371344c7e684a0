"""Whether Telegram is down, or holds taps that have not reached us. No turn in a chat runs out meanwhile."""

import asyncio
from collections.abc import Callable

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import AiogramError, TelegramNetworkError, TelegramServerError
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType

from engine.table.clock import SECOND
from engine.table.facts import Millis
from infra.chat.fair_clock import FairClock
from infra.clock import now_ms
from infra.monitoring.errors import reporting

DOWN_AFTER = 3 * SECOND
"""Of failures with no answer between them. Less is a hiccup, and gives no time back."""
BEHIND_FROM = 100
"""Updates that Telegram has yet to see confirmed: more than one batch."""
_TRUSTED_FOR = SECOND
_ASK_SECONDS = 5


class TelegramHealth:
    def __init__(self, api: Bot, clock: FairClock, has_tap_for: Callable[[str], bool]) -> None:
        self._api = api
        self._clock = clock
        self._has_tap_for = has_tap_for
        self._failing: tuple[Millis, Millis] | None = None
        """The first and the last failure since Telegram last answered."""
        self._asked: tuple[Millis, asyncio.Task[bool]] | None = None
        api.session.middleware(self._watch)

    async def may_miss_taps(self, code: str) -> bool:
        """Turns that run out together share one question."""
        if self._asked is None or (self._asked[1].done() and now_ms() > self._asked[0] + _TRUSTED_FOR):
            self._asked = now_ms(), asyncio.create_task(self._is_down_or_behind())
        return await asyncio.shield(self._asked[1]) or self._has_tap_for(code)

    async def _is_down_or_behind(self) -> bool:
        try:
            info = await self._api.get_webhook_info(request_timeout=_ASK_SECONDS)
        except (TelegramNetworkError, TelegramServerError):
            # With no other call to tell, it may have been down for the whole of the turn.
            await self._clock.note_telegram_is_down()
            return True
        except AiogramError:
            return True
        return info.pending_update_count > BEHIND_FROM

    async def _watch(
        self,
        make_request: NextRequestMiddlewareType[TelegramType],
        bot: Bot,
        method: TelegramMethod[TelegramType],
    ) -> Response[TelegramType]:
        try:
            response = await make_request(bot, method)
        except (TelegramNetworkError, TelegramServerError):
            self._failing = self._failing[0] if self._failing else now_ms(), now_ms()
            raise
        failing, self._failing = self._failing, None
        if failing is not None and failing[1] - failing[0] >= DOWN_AFTER:
            with reporting("Telegram's return was not noted"):
                await self._clock.note_telegram_is_back()
        return response
