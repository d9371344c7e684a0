"""The time, for everything outside the engine."""

import time

from engine.table.facts import Millis


def now_ms() -> Millis:
    return time.time_ns() // 1_000_000
