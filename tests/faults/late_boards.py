"""A player in a chat, at the 5 s clock, loses no turn to a board that is late or a Telegram that is down."""

import asyncio
import contextlib

from playground.methods import METHODS
from tests.faults.sitting import Sitting
from tests.faults.stage import now_ms, until

OVERDUE = 1000
"""A spell ends this long after the turn would have run out."""
STUCK_SECONDS = 60


class LateBoards:
    def __init__(self, stage, rng):
        self._stage = stage
        self._sitting = Sitting(stage, "late", "tails", rng)
        [self._player] = self._sitting.tappers

    async def run(self):
        playing = asyncio.create_task(self._sitting.play())
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                await until(lambda: self._player.acknowledged)
                for spell in (self._edits_refused, self._telegram_down):
                    await self._outlast(spell)
        except TimeoutError:
            self._stage.found("unfinished game", self._sitting.code, "it did not go on after a late board")
        finally:
            playing.cancel()
            await asyncio.wait([playing])

    async def _outlast(self, spell):
        stage, witness, name = self._stage, self._sitting.witness, spell.__name__.lstrip("_")
        seat, before = self._sitting.seat_of(self._player.user), len(witness.events)

        def is_lost():
            return any(e["type"] == "timed_out" and e["seat"] == seat for e in witness.events[before:])

        def is_overdue():
            return seat in witness.table["to_move"] and now_ms() > witness.table["deadline"] + OVERDUE

        async with spell():
            stage.injected[name] += 1
            await until(lambda: is_lost() or is_overdue())
            turn = witness.table["turn"]
        await until(lambda: is_lost() or witness.table["turn"] > turn)
        if is_lost():
            stage.found("lost turn", self._sitting.code, f"seat {seat} kept trying, and lost one to {name}")
        else:
            stage.checked["late_turns_kept"] += 1

    def _edits_refused(self):
        return self._failing(["editMessageText"], 429, self._sitting.chat)

    @contextlib.asynccontextmanager
    async def _telegram_down(self):
        """It begins when the board shows the turn, so that only the tap is missing."""
        updates, held = self._stage.tg.world.updates, []
        push, updates.push = updates.push, lambda *update: held.append(update)
        try:
            await until(lambda: any(update["from"]["id"] == self._player.user.id for _, update in held))
            async with self._failing([name for name, _ in METHODS.values()], 502):
                yield
        finally:
            updates.push = push
            for update in held:
                push(*update)

    @contextlib.asynccontextmanager
    async def _failing(self, methods, status, chat=None):
        tg = self._stage.tg
        faults = [tg.fail_next(method, status, times=10_000, chat=chat) for method in methods]
        try:
            yield
        finally:
            for fault in faults:
                tg.release(fault)
