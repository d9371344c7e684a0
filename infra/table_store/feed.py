"""News of a table between processes: hints that it has changed, and reactions. An outage loses them."""

import asyncio
import contextlib
import os
from collections import Counter
from collections.abc import Callable
from typing import Any

import structlog
from msgspec import Struct

from engine.game import Seat
from infra.monitoring.errors import report
from infra.redis.outage import FAILURE, OUTAGE
from infra.redis.store import Store
from infra.stopping import stoppable

log = structlog.get_logger(__name__)


_REACTION = "reaction"
QUIET_SECONDS = 3.0
"""Redis is pinged this often. If nothing at all comes between two pings, the connection counts as dead."""
SUBSCRIBE_SECONDS = 2.0
"""The longest wait for a subscription. It outlasts the pause before the feed connects again."""


class Listener(Struct, frozen=True):
    may_have_changed: Callable[[str], None]
    reacted: Callable[[str, Seat, str], None]


class Feed:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.signature = os.urandom(6).hex().encode()
        """All that a hint holds. It marks our own, which often arrive before the commit's reply."""
        self._has_heard = False
        self._wanted: dict[str, asyncio.Event] = {}
        """Each is set while Redis has confirmed our subscription to that table."""
        self._changed: set[str] = set()
        """The tables that were followed or dropped since Redis was last told."""
        self._wants_changed = asyncio.Event()
        self._unanswered: Counter[str] = Counter()
        """For each table, the requests to subscribe and to unsubscribe that are on their way."""

    def channel(self, code: str) -> str:
        return self._store.keys.of_table("feed", code)

    def own_listeners(self, code: str) -> int:
        """How many of the channel's subscribers are surely this process. In a cluster none can be."""
        is_subscribed = code in self._wanted and self._wanted[code].is_set()
        return int(is_subscribed and self._store.address.kind != "cluster")

    def follow(self, code: str) -> None:
        self._wanted[code] = asyncio.Event()
        self._changed.add(code)
        self._wants_changed.set()

    def unfollow(self, code: str) -> None:
        del self._wanted[code]
        self._changed.add(code)
        self._wants_changed.set()

    async def subscribed(self, code: str) -> None:
        """Wait until all that is published about a followed table will be heard, unless Redis is away."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(SUBSCRIBE_SECONDS):
                await self._wanted[code].wait()

    async def react(self, code: str, seat: Seat, name: str) -> None:
        """`name` is that of a face or of a set phrase."""
        await self._store.redis.publish(self.channel(code), f"{_REACTION} {seat} {name}")

    async def run(self, listener: Listener) -> None:
        while True:
            try:
                await stoppable(self._follow(listener))
            except* (*OUTAGE, TimeoutError) as errors:
                log.warning("The feed lost Redis", error=str(errors.exceptions[0]) or "no answer")
            except* FAILURE as errors:
                report("The feed failed", errors.exceptions[0])
            self._unanswered.clear()
            for confirmed in self._wanted.values():
                confirmed.clear()
            await asyncio.sleep(1)

    async def _follow(self, listener: Listener) -> None:
        async with self._store.redis.subscriber() as pubsub, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(QUIET_SECONDS):
                await pubsub.connect()
            tasks.create_task(self._keep_subscriptions(pubsub))
            tasks.create_task(self._listen(pubsub, listener))
            tasks.create_task(self._give_up_on_silence(pubsub))

    async def _keep_subscriptions(self, pubsub: Any) -> None:
        self._changed = set(self._wanted)
        while True:
            self._wants_changed.clear()
            changed, self._changed = self._changed, set()
            self._unanswered.update(changed)
            # Also a table that was dropped and taken up again just now: nobody heeded its hints in between.
            added = {code for code in changed if code in self._wanted}
            if added:
                await pubsub.subscribe(*map(self.channel, added))
            if dropped := changed - added:
                await pubsub.unsubscribe(*map(self.channel, dropped))
            await self._wants_changed.wait()

    async def _give_up_on_silence(self, pubsub: Any) -> None:
        while True:
            self._has_heard = False
            async with asyncio.timeout(QUIET_SECONDS):
                await pubsub.ping()
            await asyncio.sleep(QUIET_SECONDS)
            if not self._has_heard:
                raise TimeoutError

    async def _listen(self, pubsub: Any, listener: Listener) -> None:
        while True:
            if (message := await pubsub.get_message(timeout=None)) is None:
                continue
            self._has_heard = True
            if message["type"] == "pong" or message["data"] == self.signature:
                continue
            code = message["channel"].decode().rpartition(":")[2]
            if message["type"] != "message":
                self._note_answer(code, is_subscribed=message["type"] == "subscribe")
            if message["type"] == "unsubscribe":
                continue
            words = message["data"].decode().split() if message["type"] == "message" else []
            if words[:1] == [_REACTION]:
                listener.reacted(code, int(words[1]), words[2])
            else:
                # A new subscription counts too: a hint may have gone by just before it.
                listener.may_have_changed(code)

    def _note_answer(self, code: str, *, is_subscribed: bool) -> None:
        """Only the last counts: a request that is still on its way may undo this one."""
        if (left := self._unanswered.pop(code, 0) - 1) > 0:
            self._unanswered[code] = left
        elif is_subscribed and code in self._wanted:
            self._wanted[code].set()
