"""Getting updates, by long polling or webhook. They are read one by one, so a bad one stalls no other."""

import asyncio
import contextlib
import hashlib
import hmac
import secrets
from collections.abc import Coroutine
from typing import Any, Literal, TypeVar

import msgspec
import structlog
from aiogram import Bot, Dispatcher
from aiogram.exceptions import AiogramError, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod
from aiogram.types import Update
from pydantic import ValidationError

from engine.table.clock import DAY, MINUTE, SECOND
from engine.table.facts import Millis
from infra.monitoring.errors import report, reporting
from infra.redis.outage import FAILURE
from infra.redis.store import OUTAGE, Store

log = structlog.get_logger(__name__)

WEBHOOK_PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

_POLL_SECONDS = 25
_LONGEST_RETRY_SECONDS = 15

LEASE = 10 * SECOND
"""An update that was taken, and is not done after this long, may be taken again."""
_DONE = "1"
# Telegram repeats only what we have not confirmed, so we confirm after handling. But it sends nothing
# more meanwhile (to a webhook, nothing more from that chat), so a slow handler is not waited for.
_POLLED_WAIT_SECONDS = 0.5
_POSTED_WAIT_SECONDS = 2

_Claim = Literal["ours", "busy", "done"]
_T = TypeVar("_T")


class GetRawUpdates(TelegramMethod[list[Any]]):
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
        self._secret = webhook_secret(api.token)
        self._handling: set[asyncio.Task[Any]] = set()
        self._is_closed = False

    def is_secret(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(), self._secret.encode())

    async def set_webhook(self, url: str) -> None:
        await self._api.set_webhook(url, secret_token=self._secret, allowed_updates=self._kinds)

    async def remove_webhook(self) -> None:
        await self._api.delete_webhook()

    async def take_posted(self, body: bytes) -> bool:
        """False if Telegram should post it again."""
        try:
            raw = msgspec.json.decode(body)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            log.warning("An update is not JSON, and is skipped")
            return True
        if (update := self._read(raw)) is None:
            return True
        try:
            claim = "busy" if self._is_closed else await self._claim(update)
        except FAILURE as error:
            report("An update was not claimed", error, update=update.update_id)
            return False
        if claim != "ours":
            return claim == "done"
        handling = self._keep(self._handle(update, claim))
        await asyncio.wait([handling], timeout=_POSTED_WAIT_SECONDS)
        return not handling.done() or (not handling.cancelled() and handling.result())

    async def poll(self) -> None:
        offset, failures = None, 0
        while True:
            try:
                if failures:
                    await self.remove_webhook()
                request = GetRawUpdates(offset=offset, timeout=_POLL_SECONDS, allowed_updates=self._kinds)
                batch = []
                for raw in await self._api(request, request_timeout=_POLL_SECONDS + 10):
                    if update := self._read(raw):
                        # If we are stopped between the two, the update would wait for its lease to end.
                        batch.append(await asyncio.shield(self._keep(self._claim_and_start(update))))
                    if isinstance(raw, dict) and isinstance(raw.get("update_id"), int):
                        offset = raw["update_id"] + 1
                if batch:
                    await asyncio.wait(batch, timeout=_POLLED_WAIT_SECONDS)
                failures = 0
            except TelegramUnauthorizedError:
                raise
            except (AiogramError, *FAILURE) as error:
                failures += 1
                await back_off("Polling failed", error, failures)

    async def close(self, seconds: float) -> None:
        """Take no more, and wait this long at most for those in hand."""
        self._is_closed = True
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._handling:
                    await asyncio.wait(self._handling)
        for task in self._handling:
            task.cancel()

    def _read(self, raw: object) -> Update | None:
        try:
            return Update.model_validate(_without_rich_text(raw), context={"bot": self._api})
        except (ValidationError, RecursionError) as error:
            log.warning("An update cannot be read, and is skipped", error=type(error).__name__)
            return None

    async def _claim(self, update: Update) -> _Claim:
        ours = secrets.token_hex(6)
        try:
            holder = await self._store.swap(self._key(update), None, ours, LEASE)
        except FAILURE as error:
            if update.callback_query is None:
                raise
            report("A tap was not claimed", error)
            # A tap cannot wait: its sender must be told. A table counts a repeated one once by itself.
            return "ours"
        return "ours" if holder == ours else "done" if holder == _DONE else "busy"

    async def _claim_and_start(self, update: Update) -> asyncio.Task[bool]:
        return self._keep(self._handle(update, await self._claim(update)))

    def _keep(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        task = asyncio.create_task(work)
        self._handling.add(task)
        task.add_done_callback(self._handling.discard)
        # Whoever awaits it may have given up, and asyncio would then report an outage as a fault of ours.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return task

    async def _handle(self, update: Update, claim: _Claim) -> bool:
        """False if Redis was away, so that another try may do better."""
        try:
            while claim == "busy":
                # Its holder will either finish it, or turn out to have died.
                await asyncio.sleep(0.1)
                claim = await self._claim(update)
            if claim == "done":
                return True
            await self._dispatcher.feed_update(self._api, update)
        except OUTAGE as error:
            log.warning("An update met an outage", update=update.update_id, error=str(error))
            return False
        except Exception as error:
            report("An update failed", error, update=update.update_id)
        with reporting("An update was not marked as done"):
            await self._store.redis.set(self._key(update), _DONE, px=_repeated_for(update))
        return True

    def _key(self, update: Update) -> str:
        return self._store.keys.named("update", update.update_id)


def webhook_secret(token: str) -> str:
    """From the token, so that every process has the same one and nothing more needs setting."""
    return hmac.new(token.encode(), b"webhook", hashlib.sha256).hexdigest()


async def back_off(what: str, error: Exception, failures: int) -> None:
    seconds = min(_LONGEST_RETRY_SECONDS, 0.25 * 2 ** min(failures, 8))
    if isinstance(error, TelegramRetryAfter):
        seconds = error.retry_after
    if isinstance(error, FAILURE):
        report(what, error)
    log.warning(what, error=str(error), retry_in=seconds)
    await asyncio.sleep(seconds)


def _repeated_for(update: Update) -> Millis:
    """Telegram keeps an unconfirmed update no longer than this."""
    if update.message or update.my_chat_member:
        return DAY
    return 10 * MINUTE if update.chosen_inline_result else 5 * MINUTE


def _without_rich_text(value: object) -> object:
    """aiogram takes 16 times longer for each level of a nested `rich_message`, and we never read one."""
    if isinstance(value, dict):
        return {name: _without_rich_text(item) for name, item in value.items() if name != "rich_message"}
    if isinstance(value, list):
        return [_without_rich_text(item) for item in value]
    return value
