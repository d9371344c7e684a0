"""The faults of processes, links and Telegram. Those of sockets are the players' own doing."""

import asyncio
import itertools
import signal

from tests.faults.fleet import SERVERS
from tests.faults.stage import now_ms, until

LONG_OUTAGE = 3.6
"""Seconds: over the three after which we promise to give a turn its time back."""
HANG = 6
"""Seconds: Telegram holds a call for this long, past the servers' patience, and then carries it out."""


class Mischief:
    def __init__(self, stage, rng):
        self._stage = stage
        self._fleet = stage.fleet
        self._rng = rng

    def brief_round(self):
        # Kills come first, since the jobs that they orphan wait for their leases to end.
        return [self.server_killed, self.redis_down, self.server_frozen, self.link_cut, self.links_delayed]

    def full_round(self):
        more = [self.server_killed, self.redis_restarted, self.all_frozen, self.links_stalled]
        faults = self.brief_round() + more
        return self._rng.sample(faults, len(faults))

    async def inflict(self, faults, calm):
        for fault in faults:
            await asyncio.sleep(calm)
            self._stage.injected[fault.__name__] += 1
            await fault()

    async def server_killed(self):
        server = self._rng.choice(SERVERS)
        self._fleet.signal(server, signal.SIGKILL)
        await self._fleet.start(server)

    async def server_frozen(self):
        server = self._rng.choice(SERVERS)
        self._fleet.signal(server, signal.SIGSTOP)
        await asyncio.sleep(self._rng.uniform(1.5, 3.5))
        self._fleet.signal(server, signal.SIGCONT)

    async def all_frozen(self):
        for server in SERVERS:
            self._fleet.signal(server, signal.SIGSTOP)
        await self._long_outage()
        for server in SERVERS:
            self._fleet.signal(server, signal.SIGCONT)

    async def redis_restarted(self):
        self._fleet.signal("redis", signal.SIGKILL)
        await asyncio.sleep(0.1)
        await self._fleet.start_redis()

    async def redis_down(self):
        self._fleet.signal("redis", signal.SIGKILL)
        await self._long_outage()
        await self._fleet.start_redis()

    async def link_cut(self):
        link = self._rng.choice(self._fleet.links)
        link.cut()
        await asyncio.sleep(self._rng.uniform(0.5, 1.5))
        link.heal()

    async def links_stalled(self):
        for link in self._fleet.links:
            link.stall()
        await self._long_outage()
        for link in self._fleet.links:
            link.heal()

    async def links_delayed(self):
        for link in self._fleet.links:
            link.delay = self._rng.uniform(0.02, 0.1)
        await asyncio.sleep(1.5)
        for link in self._fleet.links:
            link.heal()

    async def _long_outage(self):
        began = now_ms()
        await asyncio.sleep(LONG_OUTAGE)
        self._stage.outages.append((began, now_ms()))

    async def upset_telegram(self, calls_between):
        """Until cancelled. It goes by calls, since faults staged by the clock pile up during an outage."""
        tg, rng, injected = self._stage.tg, self._rng, self._stage.injected
        kinds = {
            "telegram_silent": lambda method: tg.hang_next(method, seconds=HANG),
            "telegram_429": lambda method: tg.fail_next(method, 429),
            "telegram_5xx": lambda method: tg.fail_next(method, rng.choice([500, 502])),
        }
        for kind in itertools.cycle(kinds):
            enough = len(tg.calls()) + calls_between
            await until(lambda enough=enough: tg.updates and len(tg.calls()) >= enough)
            tg.deliver_again(rng.choice(tg.updates[-20:]))
            injected["update_repeated"] += 1
            fault = kinds[kind](rng.choice(["editMessageText"] * 3 + ["sendMessage", "answerCallbackQuery"]))
            try:
                await until(lambda fault=fault: not fault.remaining, within=3)
            finally:
                injected[kind] += not fault.remaining
                fault.remaining = 0

    def reorder_taps(self):
        """From now on, some taps are held back until later ones have overtaken them."""
        updates = self._stage.tg.world.updates
        push = updates.push

        def push_late(kind, payload, sent_before):
            self._stage.injected["update_reordered"] += len(updates.sent) > sent_before
            push(kind, payload)

        def push_or_hold(kind, payload):
            if kind == "callback_query" and len(updates.sent) % 29 == 7 and self._rng.random() < 0.7:
                # Sometimes for so long that the same person has tapped again.
                delay = self._rng.choice([0.2, 0.2, 1.8])
                asyncio.get_running_loop().call_later(delay, push_late, kind, payload, len(updates.sent))
            else:
                push(kind, payload)

        updates.push = push_or_hold

    def stop_reordering(self):
        del self._stage.tg.world.updates.push
