"""The budget that sends and edits share, and that of setWebhook."""

import math
from collections import defaultdict, deque
from typing import NamedTuple

from playground.errors import too_many_requests
from playground.model import Chat


class Window(NamedTuple):
    messages: int
    seconds: float


OVERALL = Window(30, 1)
PER_CHAT = Window(3, 3)  # "about one a second": Telegram lets a short burst through
PER_GROUP = Window(20, 60)
SET_WEBHOOK = Window(1, 1)
LONGEST_HOLD = 8


class OverBudget(Exception):
    """Raised before a call has changed anything, so that it can be held and made again."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Budget:
    def __init__(self, time_scale: float) -> None:
        self._time_scale = time_scale
        self.longest_hold = LONGEST_HOLD * time_scale
        self._spent: defaultdict[tuple[Window, int | None], deque[float]] = defaultdict(deque)

    def spend(self, chat: Chat, now: float) -> None:
        """Count one send or edit, or raise `OverBudget`."""
        accounts: list[tuple[Window, int | None]] = [(OVERALL, None), (PER_CHAT, chat.id)]
        if chat.type != "private":
            accounts.append((PER_GROUP, chat.id))
        if wait := self._spend(accounts, now):
            raise OverBudget(wait)

    def spend_on_webhook(self, now: float) -> None:
        if wait := self._spend([(SET_WEBHOOK, None)], now):
            raise too_many_requests(math.ceil(wait))

    def _spend(self, accounts: list[tuple[Window, int | None]], now: float) -> float:
        """How long to wait; 0 if the call has been counted."""
        wait = max(self._wait(window, self._spent[window, owner], now) for window, owner in accounts)
        if not wait:
            for account in accounts:
                self._spent[account].append(now)
        return wait

    def _wait(self, window: Window, spent: deque[float], now: float) -> float:
        seconds = window.seconds * self._time_scale
        while spent and spent[0] + seconds <= now:
            spent.popleft()
        return spent[0] + seconds - now if len(spent) >= window.messages else 0
