"""Updates on their way to the bot, by long poll or by webhook."""

import asyncio
import random
import secrets
from typing import TYPE_CHECKING

from msgspec import Struct, convert

from playground.errors import ApiError
from playground.journal import Journal
from playground.model import Json
from playground.network import Network
from playground.pulse import Pulse

if TYPE_CHECKING:
    from aiohttp import ClientSession

SHORT_LIFETIMES = {"inline_query": 30, "callback_query": 150, "chosen_inline_result": 600}
LIFETIME = 24 * 3600
OPT_IN_KINDS = ("chat_member", "message_reaction", "message_reaction_count")
WEBHOOK_TIMEOUT = 60
WEBHOOK_CONNECTIONS = 40
FIRST_RETRIES = (0, 2, 4, 8, 16, 32)
LATER_RETRIES = (60, 120)
"""In seconds after a failed post, unless its answer has `Retry-After`."""


class Pending(Struct, eq=False):
    key: str
    update: Json
    expires: float
    unseen_repeat: bool = False  # its id is already confirmed, yet it must reach the bot once more

    @property
    def queue(self) -> object:
        """A message's chat. News of members queues by kind and chat; taps and queries, by kind and person."""
        for kind, payload in self.update.items():
            match payload:
                case {"chat": {"id": int(chat_id)}}:
                    return (kind, chat_id) if kind in ("my_chat_member", "chat_member") else chat_id
                case {"from": {"id": int(user_id)}}:
                    return kind, user_id
        return self.key


class Subscription(Struct):
    last_update_id: int = 0
    allowed: list[str] = []
    webhook_url: str = ""
    webhook_secret: str = ""


class Updates:
    def __init__(
        self, pulse: Pulse, journal: Journal, network: Network | None = None, time_scale: float = 1
    ) -> None:
        self.time_scale = time_scale
        self._network = network or Network((0, 0))
        self._pulse = pulse
        self._journal = journal
        self.subscription = convert(journal.restored("updates").get("subscription", {}), Subscription)
        self._queues: dict[object, list[Pending]] = {}
        for entry in convert(list(journal.restored("pending").values()), list[Pending]):
            self._queues.setdefault(entry.queue, []).append(entry)
        self.sent: list[Json] = []
        self.last_webhook_error: tuple[int, str] | None = None
        self._current_poll: object = None
        self._deliveries: dict[object, asyncio.Task[None]] = {}
        self._connections = asyncio.Semaphore(WEBHOOK_CONNECTIONS)
        self._session: ClientSession | None = None

    @property
    def pending(self) -> list[Pending]:
        return self._in_order([entry for queue in self._queues.values() for entry in queue])

    def push(self, kind: str, payload: Json) -> None:
        """Queue an update, if the bot asked for its kind."""
        allowed = self.subscription.allowed
        if kind in allowed if allowed else kind not in OPT_IN_KINDS:
            self.push_raw({kind: payload})

    def push_raw(self, update: Json) -> Json:
        repeat = "update_id" in update
        if not repeat:
            self.subscription.last_update_id += 1
            self._save()
            update = {"update_id": self.subscription.last_update_id} | update
        lifetime = min(SHORT_LIFETIMES.get(kind, LIFETIME) for kind in update)
        entry = Pending(secrets.token_hex(8), update, self._pulse.now() + lifetime, repeat)
        self._queues.setdefault(entry.queue, []).append(entry)
        self._journal.put("pending", entry.key, entry)
        self.sent.append(update)
        self._resume(entry.queue)
        self._pulse.changed()
        return update

    def allow(self, kinds: list[str] | None) -> None:
        if kinds is not None and kinds != self.subscription.allowed:
            self.subscription.allowed = kinds
            self._save()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        pending = self.pending
        confirmed = pending[:offset] if offset < 0 else [e for e in pending if e.update["update_id"] < offset]
        for entry in confirmed:
            if not entry.unseen_repeat:
                self._remove(entry)
        self._current_poll = this_poll = object()
        self._pulse.changed()

        def is_over() -> bool:
            return self._current_poll is not this_poll or bool(self.subscription.webhook_url or self.pending)

        await self._pulse.wait(is_over, seconds)
        if self.subscription.webhook_url:
            raise ApiError(409, "terminated by setWebhook request")
        if self._current_poll is not this_poll:
            raise ApiError(
                409, "terminated by other getUpdates request; make sure that only one bot instance is running"
            )
        batch = self.pending[:limit]
        for entry in batch:
            entry.unseen_repeat = False
        return [entry.update for entry in batch]

    def set_webhook(self, url: str, secret: str, *, drop_pending: bool) -> None:
        self.subscription.webhook_url, self.subscription.webhook_secret = url, secret
        self.last_webhook_error = None
        self._save()
        if drop_pending:
            for entry in self.pending:
                self._remove(entry)
        self.resume_webhook()
        self._pulse.changed()

    def resume_webhook(self) -> None:
        """Each queue keeps its order, and the queues travel side by side."""
        for queue in self._queues:
            self._resume(queue)

    async def close(self) -> None:
        deliveries = list(self._deliveries.values())
        for delivery in deliveries:
            delivery.cancel()
        await asyncio.gather(*deliveries, return_exceptions=True)
        if self._session is not None:
            await self._session.close()

    def _resume(self, queue: object) -> None:
        if self.subscription.webhook_url and not self._pulse.closed and queue not in self._deliveries:
            self._deliveries[queue] = asyncio.create_task(self._deliver(queue))

    async def _deliver(self, queue: object) -> None:
        failures = 0
        try:
            while self.subscription.webhook_url and (entry := self._first_in(queue)):
                async with self._connections, self._network.round_trip():
                    problem, retry_after = await self._post(entry.update)
                if problem:
                    self.last_webhook_error = (int(self._pulse.now()), problem)
                    self._pulse.changed()
                    await asyncio.sleep((retry_after or back_off(failures)) * self.time_scale)
                    failures += 1
                elif entry in self._queues.get(queue, ()):
                    failures = 0
                    self._remove(entry)
                    self._pulse.changed()
        finally:
            del self._deliveries[queue]

    def _first_in(self, queue: object) -> Pending | None:
        return next(iter(self._in_order(self._queues.get(queue, []))), None)

    def _in_order(self, entries: list[Pending]) -> list[Pending]:
        """Those that have expired are dropped."""
        now = self._pulse.now()
        live = [entry for entry in entries if entry.expires > now]
        for expired in [entry for entry in entries if entry.expires <= now]:
            self._remove(expired)
        return sorted(live, key=lambda entry: entry.update["update_id"])

    async def _post(self, update: Json) -> tuple[str | None, int]:
        """What went wrong, if anything did, and the answer's `Retry-After` or 0."""
        import aiohttp  # slow to load, and only webhooks need it

        url, secret = self.subscription.webhook_url, self.subscription.webhook_secret
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        self._session = self._session or aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(WEBHOOK_TIMEOUT))
        try:
            async with self._session.post(
                url, json=update, headers=headers, allow_redirects=False
            ) as response:
                if 200 <= response.status < 300:
                    return None, 0
                wait = response.headers.get("Retry-After", "")
                return f"Wrong response from the webhook: {response.status} {response.reason}", int(
                    wait
                ) if wait.isdecimal() else 0
        except TimeoutError:
            return "Read timeout expired", 0
        except aiohttp.ClientError:
            return "Connection refused", 0

    def _remove(self, entry: Pending) -> None:
        self._queues[queue := entry.queue].remove(entry)
        if not self._queues[queue]:
            del self._queues[queue]
        self._journal.put("pending", entry.key, None)

    def _save(self) -> None:
        self._journal.put("updates", "subscription", self.subscription)


def back_off(failures: int) -> float:
    return FIRST_RETRIES[failures] if failures < len(FIRST_RETRIES) else random.uniform(*LATER_RETRIES)
