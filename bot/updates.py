"""Getting updates, by long polling or webhook. They are read one by one, so a bad one stalls no other."""

import asyncio
import hashlib
import hmac
from typing import Any

import msgspec
import structlog
from aiogram import Bot, Dispatcher
from aiogram.exceptions import AiogramError, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod
from aiogram.types import Update
from pydantic import ValidationError

from engine.table.clock import DAY, MINUTE
from infra.store import OUTAGE, Store

log = structlog.get_logger(__name__)

WEBHOOK_PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

_POLL_SECONDS = 25
_LONGEST_RETRY_SECONDS = 15


class _GetRawUpdates(TelegramMethod[list[Any]]):
    """aiogram's own call validates the whole batch, and fetches it for ever if one update fails."""

    __returning__ = list[Any]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Updates:
    def __init__(self, api: Bot, dispatcher: Dispatcher, store: Store) -> None:
        self._api = api
        self._dispatcher = dispatcher
        self._store = store
        self._kinds = dispatcher.resolve_used_update_types()
        # From the token, so that every process has the same one and nothing more needs setting.
        self._secret = hmac.new(api.token.encode(), b"webhook", hashlib.sha256).hexdigest()
        self._handling: set[asyncio.Task[None]] = set()

    def is_secret(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(), self._secret.encode())

    async def set_webhook(self, public_url: str) -> None:
        await self._api.set_webhook(
            public_url + WEBHOOK_PATH, secret_token=self._secret, allowed_updates=self._kinds
        )

    async def take_posted(self, body: bytes) -> bool:
        """False if Telegram should post it again."""
        try:
            raw = msgspec.json.decode(body)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            log.warning("An update is not JSON, and is skipped")
            return True
        try:
            await self._take(raw)
        except OUTAGE:
            return False
        return True

    async def poll(self) -> None:
        offset, failures = None, 0
        while True:
            try:
                if offset is None or failures:
                    await self._api.delete_webhook()
                    offset = offset or 0
                request = _GetRawUpdates(
                    offset=offset or None, timeout=_POLL_SECONDS, allowed_updates=self._kinds
                )
                for raw in await self._api(request, request_timeout=_POLL_SECONDS + 10):
                    await self._take(raw)
                    if isinstance(raw, dict) and isinstance(raw.get("update_id"), int):
                        offset = raw["update_id"] + 1
                failures = 0
            except TelegramUnauthorizedError:
                raise
            except (AiogramError, *OUTAGE) as error:
                failures += 1
                await back_off("Polling failed", error, failures)

    async def close(self) -> None:
        if self._handling:
            await asyncio.wait(self._handling, timeout=2)
        for task in self._handling:
            task.cancel()

    async def _take(self, raw: object) -> None:
        try:
            update = Update.model_validate(_without_rich_text(raw), context={"bot": self._api})
        except (ValidationError, RecursionError) as error:
            log.warning("An update cannot be read, and is skipped", error=type(error).__name__)
            return
        # Telegram repeats a message for up to a day, and anything else for minutes.
        memory = DAY if update.message else 5 * MINUTE
        if await self._store.is_first(self._store.keys.named("update", update.update_id), memory):
            task = asyncio.create_task(self._handle(update))
            self._handling.add(task)
            task.add_done_callback(self._handling.discard)

    async def _handle(self, update: Update) -> None:
        try:
            await self._dispatcher.feed_update(self._api, update)
        except Exception:
            log.exception("An update failed", update=update.update_id)


async def back_off(what: str, error: Exception, failures: int) -> None:
    seconds = min(_LONGEST_RETRY_SECONDS, 0.25 * 2 ** min(failures, 8))
    if isinstance(error, TelegramRetryAfter):
        seconds = error.retry_after
    log.warning(what, error=str(error), retry_in=seconds)
    await asyncio.sleep(seconds)


def _without_rich_text(value: object) -> object:
    """aiogram takes 16 times longer for each level of a nested `rich_message`, and we never read one."""
    if isinstance(value, dict):
        return {name: _without_rich_text(item) for name, item in value.items() if name != "rich_message"}
    if isinstance(value, list):
        return [_without_rich_text(item) for item in value]
    return value
