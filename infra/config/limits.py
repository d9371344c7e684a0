"""How much one person, or one table, may ask for. Each limit is well above what a real player needs."""

import time
from collections import OrderedDict
from collections.abc import Hashable

COMMANDS_A_SECOND = 30
COMMAND_BURST = 200
TABLES_FOR_A_PERSON = 100
TABLES_KEPT_FOR_A_PERSON = 10_000
"""Running or finished, at which they sat or whose board they asked for."""
SOCKETS_FOR_A_PERSON = 32
WATCHERS_AT_A_TABLE = 200
EXPORTS_A_MINUTE = 5
LONGEST_LOG = 2000
"""In entries. Past it a table takes only what leads to its end."""

_SENDERS_REMEMBERED = 20_000


class Throttle:
    """A token bucket for each sender, in this process."""

    def __init__(self, time_scale: float) -> None:
        self._interval = time_scale / COMMANDS_A_SECOND
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def allows(self, sender: Hashable) -> bool:
        now = time.monotonic()
        full_at = max(now, self._full_at.pop(sender, now))
        allowed = full_at - now < COMMAND_BURST * self._interval
        self._full_at[sender] = full_at + allowed * self._interval
        if len(self._full_at) > _SENDERS_REMEMBERED:
            self._full_at.popitem(last=False)
        return allowed
