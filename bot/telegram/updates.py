"""Getting updates, by long polling or webhook. They are read one by one, so a bad one stalls no other."""

import asyncio
import contextlib
import hashlib
import hmac
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec
import structlog
from aiogram import Bot, Dispatcher
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.methods import TelegramMethod
from aiogram.types import Update
from pydantic import ValidationError

from bot.telegram.update_order import PlaceInLine, UpdateOrder
from engine.table.clock import DAY, MINUTE, SECOND
from engine.table.facts import Millis
from infra.clock import now_ms
from infra.monitoring.errors import report, reporting
from infra.redis.outage import FAILURE, is_outage
from infra.redis.store import Store

log = structlog.get_logger(__name__)

WEBHOOK_PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

_POLL_SECONDS = 25
_LONGEST_RETRY_SECONDS = 15
_FAILURES_WHILE_DOWN = 3
"""Polls stay two seconds apart: the clocks run again as soon as Telegram is back."""

LEASE = 10 * SECOND
"""An update that was taken, and is not done after this long, may be taken again."""
_DONE = "1"
# Telegram repeats only what we have not confirmed, so we confirm once a handler has acted. But it sends
# nothing more meanwhile (to a webhook, nothing more from that chat), so a slow handler is not waited for.
_POLLED_WAIT_SECONDS = 0.5
_POSTED_WAIT_SECONDS = 10
_AGAIN_SECONDS = 0.1

_Claim = Literal["ours", "busy", "done"]


class GetRawUpdates(TelegramMethod[list[Any]]):
    """aiogram's own call validates the whole batch, and fetches it for ever if one update fails."""

    __returning__ = list[Any]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


@dataclass(eq=False)
class _Taken:
    update: Update
    token: str = field(default_factory=lambda: secrets.token_hex(6))
    """Stands in the update's key while it is ours."""
    waits_for_redis: bool = False
    was_dropped: bool = False


class Updates:
    def __init__(self, api: Bot, dispatcher: Dispatcher, store: Store, order: UpdateOrder) -> None:
        self._api = api
        self._dispatcher = dispatcher
        self._store = store
        self._kinds = dispatcher.resolve_used_update_types()
        self._secret = webhook_secret(api.token)
        self._handling: set[asyncio.Task[None]] = set()
        self._order = order
        self._in_hand: dict[int, tuple[_Taken, PlaceInLine]] = {}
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
        if self._is_closed:
            return False
        if update.update_id not in self._in_hand:
            taken = _Taken(update)
            try:
                claim = await self._claim(taken)
            except FAILURE as error:
                report("An update was not claimed", error, update=update.update_id)
                return False
            if claim != "ours":
                return claim == "done"
            self._start(taken, claim)
        taken, place = self._in_hand[update.update_id]
        # Telegram keeps the chat's next update until then, and so the order holds across processes.
        await asyncio.wait([place.may_be_confirmed], timeout=_POSTED_WAIT_SECONDS)
        return place.may_be_confirmed.done() and not taken.was_dropped

    async def poll(self, on_conflict: Callable[[], Awaitable[None]] | None = None) -> None:
        """`on_conflict` is called once Telegram has said that somebody else wants the updates."""
        offset, failures, met_conflict = None, 0, False
        while True:
            try:
                if met_conflict and on_conflict is not None:
                    await on_conflict()
                met_conflict = False
                offset = await self._poll_once(offset)
                failures = 0
            except TelegramUnauthorizedError:
                raise
            except (AiogramError, *FAILURE) as error:
                failures += 1
                if isinstance(error, TelegramNetworkError | TelegramServerError):
                    failures = min(failures, _FAILURES_WHILE_DOWN)
                met_conflict = isinstance(error, TelegramConflictError)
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

    async def _poll_once(self, offset: int | None) -> int | None:
        """Gives the offset that confirms what came."""
        request = GetRawUpdates(offset=offset, timeout=_POLL_SECONDS, allowed_updates=self._kinds)
        batch = []
        for raw in await self._api(request, request_timeout=_POLL_SECONDS + 10):
            if (update := self._read(raw)) and update.update_id not in self._in_hand:
                # Each makes its own claim, so the claims of a batch travel together.
                batch.append(self._start(_Taken(update, waits_for_redis=True)).may_be_confirmed)
            if isinstance(raw, dict) and isinstance(raw.get("update_id"), int):
                offset = raw["update_id"] + 1
        if batch:
            await asyncio.wait(batch, timeout=_POLLED_WAIT_SECONDS)
        # Left unconfirmed, it outlives us if we are stopped before Redis is back.
        while any(taken.waits_for_redis for taken, _ in self._in_hand.values()):  # noqa: ASYNC110
            await asyncio.sleep(_AGAIN_SECONDS)
        return offset

    def _read(self, raw: object) -> Update | None:
        try:
            return Update.model_validate(
                _without_rich_text(_without_tapped_styles(raw)), context={"bot": self._api}
            )
        except (ValidationError, RecursionError) as error:
            log.warning("An update cannot be read, and is skipped", error=type(error).__name__)
            return None

    async def _claim(self, taken: _Taken) -> _Claim:
        try:
            holder = await self._store.swap(self._key(taken.update), taken.token, taken.token, LEASE)
        except FAILURE as error:
            if taken.update.callback_query is None:
                raise
            report("A tap was not claimed", error)
            # A tap cannot wait: its sender must be told. A table counts a repeated one once by itself.
            return "ours"
        return "ours" if holder == taken.token else "done" if holder == _DONE else "busy"

    def _start(self, taken: _Taken, claim: _Claim | None = None) -> PlaceInLine:
        def finish(handling: asyncio.Task[None]) -> None:
            self._handling.discard(handling)
            taken.was_dropped = handling.cancelled()
            self._in_hand.pop(taken.update.update_id, None)
            self._order.finish(place)

        place = self._order.take(taken.update)
        self._in_hand[taken.update.update_id] = taken, place
        self._handling.add(handling := asyncio.create_task(self._handle(taken, place, claim)))
        handling.add_done_callback(finish)
        return place

    async def _handle(self, taken: _Taken, place: PlaceInLine, first_claim: _Claim | None) -> None:
        update, claimed_at = taken.update, now_ms()
        with reporting("An update was not claimed", update=update.update_id):
            first_claim = first_claim or await self._claim(taken)
            taken.waits_for_redis = False
        if update.callback_query and first_claim == "busy":
            place.end()
        await place.comes()
        # A claim runs out during a long wait, and is made again.
        claim = first_claim if now_ms() < claimed_at + LEASE // 2 else None
        while True:
            try:
                claim = claim or await self._claim(taken)
                taken.waits_for_redis = False
                if claim == "done":
                    return
                # A busy one's holder will either finish it, or turn out to have died.
                if claim == "ours":
                    with place.timed():
                        await self._dispatcher.feed_update(self._api, update)
                    break
            except Exception as error:
                report("An update failed", error, update=update.update_id)
                # Done again, it could come after later updates of its chat.
                if place.has_acted or (claim is not None and not is_outage(error)):
                    break
                taken.waits_for_redis = True
            claim = None
            await asyncio.sleep(_AGAIN_SECONDS)
        place.end()
        with reporting("An update was not marked as done"):
            await self._store.redis.set(self._key(update), _DONE, px=_repeated_for(update))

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
    if update.message or update.my_chat_member or update.chat_member:
        return DAY
    return 10 * MINUTE if update.chosen_inline_result else 5 * MINUTE


def _without_tapped_styles(raw: object) -> object:
    """A tap brings its whole board. Its styles and author are much of the work, and never read."""
    match raw:
        case {"callback_query": {"message": dict(message)}}:
            for name in ("entities", "caption_entities", "link_preview_options", "from"):
                message.pop(name, None)
    return raw


def _without_rich_text(value: object) -> object:
    """aiogram takes 16 times longer for each level of a nested `rich_message`, and we never read one."""
    if isinstance(value, dict):
        return {name: _without_rich_text(item) for name, item in value.items() if name != "rich_message"}
    if isinstance(value, list):
        return [_without_rich_text(item) for item in value]
    return value
