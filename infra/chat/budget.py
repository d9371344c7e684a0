"""Telegram's limits on sending and editing, kept across processes."""

import math

from engine.table.clock import CLOCK_SKEW, is_from_wrong_clock
from engine.table.facts import Millis
from infra.accounts.people import pseudonym
from infra.chat.places import Group, Inline, Place, Private
from infra.clock import now_ms
from infra.monitoring.errors import reporting
from infra.redis.store import Store

# Telegram allows about one message a second in a chat, 20 a minute in a group and 30 a second in all.
# A small burst and an even flow stay under those; spending a minute's worth at once would freeze the board.
GAP: Millis = 1050
GROUP_INTERVAL: Millis = 3550
GROUP_BURST = 3
BOT_INTERVAL: Millis = 40
BOT_BURST = 3


class AllSpent(int):
    """A moment to wait for, when the chat has room and the bot as a whole has none."""


class SendBudget:
    def __init__(self, store: Store, time_scale: float) -> None:
        self._store = store
        self._time_scale = time_scale

    async def take(self, place: Place, *, can_wait: bool) -> Millis | None:
        """None if a message may go now, else when to ask again. What `can_wait` leaves the burst alone."""
        return await self._take(place, GAP, 1 if can_wait else GROUP_BURST)

    async def take_spare(self, group: Group) -> Millis | None:
        """As `take`, but it leaves the burst's last message, and no gap: the next `take` is not put off."""
        return await self._take(group, 0, GROUP_BURST - 1)

    async def _take(self, place: Place, gap: Millis, burst: int) -> Millis | None:
        interval = GAP if isinstance(place, Private) else GROUP_INTERVAL
        free_at: int = await self._store.run(
            "budget",
            [self._key(place), self._store.keys.named("{outbox}", "all")],
            now_ms(),
            self._scaled(gap),
            self._scaled(interval),
            burst,
            self._scaled(BOT_INTERVAL),
            BOT_BURST,
            CLOCK_SKEW,
        )
        return AllSpent(-free_at) if free_at < 0 else free_at or None

    async def sent(self, place: Place) -> None:
        """Count the gap from Telegram's answer: only then has the message surely arrived."""
        with reporting("A send was not noted"):
            await self.hold(place, self._scaled(GAP))

    async def hold(self, place: Place, duration: Millis) -> Millis:
        now = now_ms()
        await self._store.run("hold", [self._key(place)], now, now + duration, CLOCK_SKEW)
        return now + duration

    async def hold_sends(self, place: Place, duration: Millis) -> Millis:
        """Slow mode refuses new messages, and lets edits through."""
        now = now_ms()
        await self._store.redis.set(self._sends_key(place), f"{now + duration} {now}", px=max(1, duration))
        return now + duration

    async def sends_held_until(self, place: Place) -> Millis | None:
        until, _, noted_at = (await self._store.text(self._sends_key(place)) or "0").partition(" ")
        now = now_ms()
        return None if int(until) <= now or is_from_wrong_clock(int(noted_at or 0), now) else int(until)

    def _sends_key(self, place: Place) -> str:
        return f"{self._key(place)}:sends"

    def _scaled(self, duration: Millis) -> Millis:
        return math.ceil(duration * self._time_scale)

    def _key(self, place: Place) -> str:
        chat = place.key if isinstance(place, Inline) else pseudonym("outbox", place.chat_id)
        return self._store.keys.named("{outbox}", chat)
