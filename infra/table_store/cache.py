"""The tables that this process holds folded, and who is watching them."""

import asyncio
import contextlib
import math
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from typing import Protocol
from weakref import WeakValueDictionary

from engine.game import Seat
from infra.monitoring.errors import report
from infra.monitoring.metrics import WATCHED_TABLES
from infra.redis.outage import FAILURE
from infra.table_store.feed import Feed, Listener
from infra.table_store.log import TableLog, UnreadableTable
from infra.table_store.stored_table import StoredTable

UNWATCHED_TABLES_KEPT = 1000
CHECK_SECONDS = 5


class Watcher(Protocol):
    def changed(self) -> None: ...

    def reacted(self, seat: Seat, name: str) -> None: ...

    def cut_off(self) -> None:
        """Redis is away. `changed` follows when it is back."""


class Slot:
    """One table in this process. Its lock is held for every read and write, so it never goes back."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.lock = asyncio.Lock()
        self.stored: StoredTable | None = None
        self.confirmed_at = 0.0
        self.watchers: set[Watcher] = set()

    def hold(self, stored: StoredTable | None) -> None:
        before, self.stored = self.stored, stored
        self.confirmed_at = time.monotonic()
        # A change beside the log is private, so watchers do not hear of it.
        if (before and before.last_line) != (stored and stored.last_line):
            for watcher in self.watchers:
                watcher.changed()

    def check_soon(self) -> None:
        """Redis may hold something newer, so it is looked at within a second if anybody watches."""
        self.confirmed_at = -math.inf


class TableCache:
    def __init__(self, table_log: TableLog, feed: Feed) -> None:
        self._log = table_log
        self._feed = feed
        self._slots: WeakValueDictionary[str, Slot] = WeakValueDictionary()
        self._recent: OrderedDict[str, Slot] = OrderedDict()
        self._watched: dict[str, Slot] = {}
        self._hinted: set[str] = set()

    def slot(self, code: str) -> Slot:
        if slot := self._watched.get(code):
            return slot
        slot = self._slots.get(code) or self._slots.setdefault(code, Slot(code))
        self._recent[code] = slot
        self._recent.move_to_end(code)
        if len(self._recent) > UNWATCHED_TABLES_KEPT:
            self._recent.popitem(last=False)
        return slot

    def followed(self, code: str) -> StoredTable | None:
        slot = self._watched.get(code)
        return slot.stored if slot else None

    async def reload(self, slot: Slot) -> None:
        """The caller holds the slot's lock."""
        slot.hold(await self._log.load(slot.code, slot.stored))

    async def current(self, code: str) -> StoredTable | None:
        slot = self.slot(code)
        async with slot.lock:
            await self.reload(slot)
            return slot.stored

    @contextlib.asynccontextmanager
    async def watching(self, code: str, watcher: Watcher) -> AsyncIterator[Slot]:
        """Inside it the watcher hears every reaction, from whichever process."""
        slot = self._watched[code] = self.slot(code)
        if not slot.watchers:
            self._feed.follow(code)
            WATCHED_TABLES.inc()
        slot.watchers.add(watcher)
        try:
            await self._feed.subscribed(code)
            yield slot
        finally:
            slot.watchers.discard(watcher)
            if not slot.watchers:
                del self._watched[code]
                self._feed.unfollow(code)
                WATCHED_TABLES.dec()

    async def run(self) -> None:
        """Keep watched tables current: at once on a hint, and by their heads in case a hint was lost."""
        async with asyncio.TaskGroup() as tasks:

            def catch_up_soon(code: str) -> None:
                if code in self._watched and code not in self._hinted:
                    self._hinted.add(code)
                    tasks.create_task(self._catch_up(self._watched[code]))

            tasks.create_task(self._feed.run(Listener(catch_up_soon, self._reacted)))
            was_away = False
            while True:
                await asyncio.sleep(1)
                is_away = False
                try:
                    for code in await self._behind():
                        catch_up_soon(code)
                except FAILURE as error:
                    report("Watched tables were not checked", error)
                    is_away = True
                if is_away != was_away:
                    self._tell_watchers(is_away=is_away)
                was_away = is_away

    def _tell_watchers(self, *, is_away: bool) -> None:
        for slot in self._watched.values():
            for watcher in slot.watchers:
                if is_away:
                    watcher.cut_off()
                else:
                    watcher.changed()

    def _reacted(self, code: str, seat: Seat, name: str) -> None:
        if slot := self._watched.get(code):
            for watcher in slot.watchers:
                watcher.reacted(seat, name)

    async def _catch_up(self, slot: Slot) -> None:
        async with slot.lock:
            self._hinted.discard(slot.code)
            try:
                await self.reload(slot)
            except FAILURE as error:
                report("A watched table was not loaded", error, table=slot.code)
                slot.check_soon()
            except UnreadableTable as error:
                report("A watched table cannot be read", error, table=slot.code)

    async def _behind(self) -> list[str]:
        now = time.monotonic()
        slots = [slot for slot in self._watched.values() if now - slot.confirmed_at > CHECK_SECONDS]
        tags = await self._log.tags([slot.code for slot in slots]) if slots else []
        for slot in slots:
            slot.confirmed_at = now
        return [
            slot.code
            for slot, tag in zip(slots, tags, strict=True)
            if tag != (slot.stored and slot.stored.tag)
        ]
