"""The time, for everything outside the engine."""

import contextlib
import time
from collections.abc import Callable, Iterator

from engine.table.facts import Millis

Clock = Callable[[], Millis]


def real_time() -> Millis:
    return time.time_ns() // 1_000_000


_clock: Clock = real_time


def now_ms() -> Millis:
    return _clock()


@contextlib.contextmanager
def running_on(clock: Clock) -> Iterator[None]:
    """Hand this process another clock, as a test does. Redis still expires keys by its own."""
    global _clock
    before, _clock = _clock, clock
    try:
        yield
    finally:
        _clock = before
