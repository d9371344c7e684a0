"""A token has one webhook, and any copy of the server can take it. This keeps it with the right one."""

import asyncio
from urllib.parse import urlsplit

import structlog
from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramUnauthorizedError

from bot.telegram.updates import Updates
from infra.config import lifetimes
from infra.monitoring.errors import reporting
from infra.redis.lease import run_alone
from infra.redis.store import Store

log = structlog.get_logger(__name__)

LOOK_SECONDS = 30
LOOKS_AT_A_DEAD_ONE = 5
"""Longer than another server takes to restart."""
_LEASE = "webhook"


class WebhookInTheWay(Exception):
    def __init__(self, url: str) -> None:
        # Another program's webhook may have the token in its path.
        super().__init__(
            f"Telegram posts this bot's updates to {urlsplit(url).hostname}, and polling here would take "
            "them from that server. Use another bot's token, or set PUBLIC_URL. If that server is gone, "
            "start once with DELETE_WEBHOOK=true."
        )


class Webhook:
    def __init__(self, api: Bot, updates: Updates, store: Store, time_scale: float) -> None:
        self._api = api
        self._updates = updates
        self._store = store
        self._time_scale = time_scale
        self._ours_key = store.keys.named("webhook")

    async def set(self, url: str) -> None:
        with reporting("The webhook's address was not stored"):
            await self._store.redis.set(self._ours_key, url, px=lifetimes.PROFILE)
        await self._updates.set_webhook(url)

    async def keep(self, url: str) -> None:
        self._store.keys_in_use.note_while_running(self._ours_key, lifetimes.PROFILE)
        await run_alone(self._store, _LEASE, lambda: self._watch(url))

    async def clear_for_polling(self, *, insist: bool) -> None:
        if url := (await self._api.get_webhook_info()).url:
            if not (insist or await self._is_left_by_us(url)):
                raise WebhookInTheWay(url)
            await self._updates.remove_webhook()
            log.warning("The webhook is deleted, so that this server can poll", host=urlsplit(url).hostname)

    async def give_way(self) -> None:
        """A webhook that appears while we poll is a live server's, whatever we insisted on at the start."""
        if url := (await self._api.get_webhook_info()).url:
            raise WebhookInTheWay(url)

    async def _is_left_by_us(self, url: str) -> bool:
        """It was set from this Redis and nobody keeps it: the owner has taken `PUBLIC_URL` away."""
        keeper = await self._store.text(self._store.keys.named("lease", _LEASE))
        return keeper is None and await self._store.text(self._ours_key) == url

    async def _watch(self, url: str) -> None:
        """Another server's is left to it while it works, or the two would take it in turns."""
        failing_looks = 0
        while True:
            await asyncio.sleep(LOOK_SECONDS * self._time_scale)
            try:
                info = await self._api.get_webhook_info()
                is_elsewhere = info.url not in ("", url)
                is_failing = is_elsewhere and info.pending_update_count and info.last_error_message
                failing_looks = failing_looks + 1 if is_failing else 0
                if not info.url or failing_looks >= LOOKS_AT_A_DEAD_ONE:
                    await self.set(url)
                    log.warning("The webhook was lost, and is set again: another copy has used this token")
                elif is_elsewhere:
                    log.warning("The webhook is another server's", host=urlsplit(info.url).hostname)
            except TelegramUnauthorizedError:
                raise
            except AiogramError as error:
                log.warning("The webhook was not checked", error=str(error))
