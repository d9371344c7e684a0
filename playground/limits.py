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


class Budget:
    def __init__(self, time_scale: float) -> None:
        self._time_scale = time_scale
        self._spent: defaultdict[tuple[Window, int | None], deque[float]] = defaultdict(deque)

    def spend(self, chat: Chat, now: float) -> None:
        """Count one send or edit, or refuse it with 429."""
        accounts: list[tuple[Window, int | None]] = [(OVERALL, None), (PER_CHAT, chat.id)]
        if chat.type != "private":
            accounts.append((PER_GROUP, chat.id))
        self._spend(accounts, now)

    def spend_on_webhook(self, now: float) -> None:
        self._spend([(SET_WEBHOOK, None)], now)

    def _spend(self, accounts: list[tuple[Window, int | None]], now: float) -> None:
        wait = max(self._wait(window, self._spent[window, owner], now) for window, owner in accounts)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for account in accounts:
            self._spent[account].append(now)

    def _wait(self, window: Window, spent: deque[float], now: float) -> float:
        seconds = window.seconds * self._time_scale
        while spent and spent[0] + seconds <= now:
            spent.popleft()
        return spent[0] + seconds - now if len(spent) >= window.messages else 0
