"""The bot as one thing that can be run."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count

import msgspec
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import AiogramError, TelegramUnauthorizedError

from bot.context import Context
from bot.counting import count_errors
from bot.delivery.notices import call_to_slow_table, tell_host
from bot.delivery.painter import Painter
from bot.handlers import create_dispatcher
from bot.links import Identity
from bot.sharing import SharingLinks
from bot.shop_window import update_shop_window
from bot.updates import Updates, back_off
from infra import lifetimes
from infra.errors import StartupError
from infra.jobs import Handler
from infra.lease import run_alone
from infra.services import Services
from infra.store import OUTAGE

_CALL_SECONDS = 5
"""Short enough that a job makes two calls within its lease."""


class TelegramBot:
    def __init__(
        self, token: str, services: Services, *, api_url: str | None, app_url: str | None, webhook: bool
    ) -> None:
        logging.getLogger("aiogram.event").setLevel(logging.WARNING)
        server = PRODUCTION if api_url is None else TelegramAPIServer.from_base(api_url)
        self._api = Bot(
            token,
            AiohttpSession(api=server, timeout=_CALL_SECONDS),
            DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True),
        )
        self._api.session.middleware(count_errors)
        self._store = services.store
        self._identity_key = services.store.keys.named("identity")
        self._webhook_url = app_url if webhook else None
        self.links = SharingLinks(self._api, app_url)
        self.context = Context(self._api, services, self.links)
        self.updates = Updates(self._api, create_dispatcher(self.context), services.store)
        self.jobs: dict[str, Handler] = {
            "board": Painter(self.context),
            "call": partial(call_to_slow_table, self.context),
            "tell_host": partial(tell_host, self.context),
        }

    async def run(self) -> None:
        try:
            await self._recall_identity()
            await _until_done("Telegram cannot be reached", self._ask_identity)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    _until_done("The command menu was not set", partial(update_shop_window, self._api))
                )
                if self._webhook_url is None:
                    await _until_done("The webhook was not removed", self.updates.remove_webhook)
                    await run_alone(self._store, "polling", self.updates.poll)
                else:
                    await _until_done(
                        "The webhook was not set", partial(self.updates.set_webhook, self._webhook_url)
                    )
        except* TelegramUnauthorizedError:
            raise StartupError("Telegram does not know BOT_TOKEN. Copy it again from @BotFather.") from None

    async def close(self) -> None:
        await self.updates.close(seconds=0)
        await self._api.session.close()

    async def _recall_identity(self) -> None:
        """So that links are right from the first request, without waiting for Telegram."""
        with contextlib.suppress(*OUTAGE):
            if known := await self._store.text(self._identity_key):
                self.links.identity = msgspec.json.decode(known, type=Identity)

    async def _ask_identity(self) -> None:
        me = await self._api.me()
        self.links.identity = Identity(
            me.username or "", bool(me.has_main_web_app), bool(me.supports_inline_queries)
        )
        await self._store.redis.set(
            self._identity_key, msgspec.json.encode(self.links.identity), px=lifetimes.PROFILE
        )


async def _until_done(what_failed: str, attempt: Callable[[], Awaitable[None]]) -> None:
    for failures in count(1):
        try:
            await attempt()
            return
        except TelegramUnauthorizedError:
            raise
        except (AiogramError, *OUTAGE) as error:
            await back_off(what_failed, error, failures)
