"""Telegram's clock, and waking whoever waits for something to change."""

import asyncio
import time
from collections.abc import Callable


class Pulse:
    def __init__(self) -> None:
        self.version = 0
        self.closed = False
        self._skipped = 0.0
        self._waiters: set[asyncio.Future[None]] = set()

    def now(self) -> float:
        return time.time() + self._skipped

    def skip(self, seconds: float) -> None:
        self._skipped += seconds
        self.changed()

    def changed(self) -> None:
        self.version += 1
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    def close(self) -> None:
        self.closed = True
        self.changed()

    async def sleep_until(self, moment: float) -> None:
        await self.wait(lambda: self.now() >= moment, moment - self.now())

    async def wait(self, condition: Callable[[], object], seconds: float | None) -> bool:
        """Whether the condition came true before the time ran out or the playground closed."""
        loop = asyncio.get_running_loop()
        deadline = None if seconds is None else loop.time() + seconds
        while not condition():
            left = None if deadline is None else deadline - loop.time()
            if self.closed or (left is not None and left <= 0):
                return False
            waiter = loop.create_future()
            self._waiters.add(waiter)
            try:
                await asyncio.wait([waiter], timeout=left)
            finally:
                self._waiters.discard(waiter)
        return True
