"""The line for the bot's thirty messages a second. A send waits in it at no cost, and is let go in its turn.

Each process has one. The budget in Redis has the last word, and stops the line when others have spent it.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import AsyncIterator
from contextvars import ContextVar
from enum import Enum, auto

from engine.table.clock import MINUTE, SECOND
from engine.table.facts import Millis
from infra.chat.budget import BOT_BURST, BOT_INTERVAL
from infra.clock import now_ms

CROWDED = SECOND
"""A longer line than this is pressure, under which we spend less."""
LOOK_AGAIN = 5 * SECOND
_SHORT_LINE = 5


class Urgency(Enum):
    CALL = auto()
    """To a game that has begun, and whose other players wait for it."""
    TURN = auto()
    """A board with something new for its players."""
    ANSWER = auto()
    """A reply, or a notice. These and turns alternate, so that a flood of either leaves half to the other."""
    TICK = auto()
    """Who has chosen, or a mention."""
    WATCHER = auto()


_PATIENCE = {
    Urgency.CALL: MINUTE,
    Urgency.TURN: 9 * MINUTE,
    Urgency.ANSWER: 100 * SECOND,
    Urgency.TICK: CROWDED,
    Urgency.WATCHER: 30 * SECOND,
}
"""The longest is within the time that a job may last."""


class LineTooLong(Exception):
    def __init__(self, until: Millis) -> None:
        self.until = until


class SendQueue:
    def __init__(self, time_scale: float = 1.0) -> None:
        self._time_scale = time_scale
        self._interval = BOT_INTERVAL * time_scale / SECOND
        self._first: deque[asyncio.Future[None]] = deque()
        self._lines: dict[Urgency, deque[asyncio.Future[None]]] = {urgency: deque() for urgency in Urgency}
        self._order = list(self._lines.values())
        self._full_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._has_place: ContextVar[bool] = ContextVar("has_place", default=False)

    @property
    def has_line(self) -> bool:
        return bool(self._first) or any(self._order)

    @property
    def is_long(self) -> bool:
        """So that a board which was drawn now could be out of date when its turn came."""
        return len(self._first) + sum(map(len, self._order)) > _SHORT_LINE

    @property
    def is_crowded(self) -> bool:
        return self._length > CROWDED

    @contextlib.asynccontextmanager
    async def place(self, urgency: Urgency) -> AsyncIterator[None]:
        """Wait before a message is made, so that it is made once. The first send inside has its place."""
        await self.wait(urgency)
        self._has_place.set(True)
        try:
            yield
        finally:
            if self._has_place.get():
                self._has_place.set(False)
                self.give_back()

    async def wait(self, urgency: Urgency) -> None:
        """Raises `LineTooLong`."""
        if self._has_place.get():
            self._has_place.set(False)
            return None
        if urgency is not Urgency.TICK or not self.is_crowded:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE[urgency] / SECOND):
                    return await self._stand_in(self._lines[urgency])
        raise LineTooLong(now_ms() + round(max(LOOK_AGAIN, self._length) * self._time_scale))

    async def wait_again(self, until: Millis) -> None:
        """For a send whose place another process has taken. It goes first, and nobody goes before then."""
        # The bot's budget is never spent for long, so more than this is a clock that was set back.
        free_at = asyncio.get_running_loop().time() + min(until - now_ms() + 1, SECOND) / SECOND
        self._full_at = max(self._full_at, free_at + (BOT_BURST - 1) * self._interval)
        await self._stand_in(self._first)

    def give_back(self) -> None:
        """A place that was not used."""
        self._full_at -= self._interval
        self._let_go()

    @property
    def _length(self) -> Millis:
        return sum(map(len, self._order[:3])) * BOT_INTERVAL

    async def _stand_in(self, line: deque[asyncio.Future[None]]) -> None:
        line.append(waiter := asyncio.get_running_loop().create_future())
        self._let_go()
        try:
            await waiter
        finally:
            if waiter.cancelled():
                with contextlib.suppress(ValueError):
                    line.remove(waiter)

    def _let_go(self) -> None:
        loop = asyncio.get_running_loop()
        if self._timer is not None:
            self._timer.cancel()
        while self.has_line:
            line = self._first or next(line for line in self._order if line)
            if (free_at := self._full_at - (BOT_BURST - 1) * self._interval) > loop.time():
                # uvloop rounds to a millisecond, and a timer that fired early would spin.
                self._timer = loop.call_at(free_at + 0.001, self._let_go)
                return
            if not (waiter := line.popleft()).done():
                waiter.set_result(None)
                self._full_at = max(self._full_at, loop.time()) + self._interval
                if line is self._order[1]:
                    self._order[1:3] = self._order[2], line
