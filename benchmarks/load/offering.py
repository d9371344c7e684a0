"""Work at a fixed rate. A delay counts from when a move was due, so a slow server cannot hide its queue."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Protocol

from benchmarks.load.phone import PATIENCE_SECONDS
from benchmarks.load.stage import Stage, Usage


class Mover(Protocol):
    async def move(self) -> tuple[float, int]: ...

    async def go_on(self) -> bool: ...


class OneAtATime:
    """Each moves only when the move before has been seen, so no two share a wake-up or a write to disk."""

    def __init__(self, movers: Sequence[Mover]) -> None:
        self._movers = cycle(movers)
        self._mover = next(self._movers)

    async def move(self) -> tuple[float, int]:
        self._mover = next(self._movers)
        return await self._mover.move()

    async def go_on(self) -> bool:
        return await self._mover.go_on()


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    bytes_heard: int = 0
    games_finished: int = 0
    usage: Usage = field(default_factory=Usage)

    @property
    def moves(self) -> int:
        return len(self.delays)

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.usage.seconds / self.moves

    def __str__(self) -> str:
        server, redis = (1000 * s / self.moves for s in (self.usage.server_seconds, self.usage.redis_seconds))
        return (
            f"{self.moves} in all, {self.games_finished} games ended; "
            f"each {self.cpu_ms:.3f} ms of CPU ({server:.3f} server, {redis:.3f} Redis), "
            f"{self.usage.redis_reads / self.moves:.2f} round trips, "
            f"{self.bytes_heard / self.moves:.0f} bytes; delay {spread(self.delays)}"
        )


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    return 1000 * sorted(seconds)[min(len(seconds) - 1, int(len(seconds) * percent / 100))]


def spread(seconds: Sequence[float]) -> str:
    p50, p99, most = (percentile_ms(seconds, percent) for percent in (50, 99, 100))
    return f"p50 {p50:.1f}, p99 {p99:.1f}, at most {most:.0f} ms"


async def offer(
    stage: Stage, movers: Sequence[Mover], rate: float, seconds: float, tally: Tally | None = None
) -> Tally:
    """Each moves at even intervals from a random first moment, so moves bunch as they do among strangers."""
    tally = tally or Tally()
    interval = len(movers) / rate
    before, start = await stage.usage(), time.perf_counter() + 0.2

    async def keep_moving(mover: Mover) -> None:
        due = start + random.uniform(0, interval)
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            seen_at, bytes_heard = await mover.move()
            tally.delays.append(seen_at - due)
            tally.bytes_heard += bytes_heard
            if await mover.go_on():
                tally.games_finished += 1
            due += interval

    async with asyncio.timeout(3 * seconds + PATIENCE_SECONDS):
        await asyncio.gather(*map(keep_moving, movers))
    tally.usage += await stage.usage() - before
    return tally
