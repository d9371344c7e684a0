"""The order of updates: a chat's messages take turns, and so do a person's taps."""

import asyncio
import contextlib
from collections.abc import Hashable, Iterator

from aiogram.types import Update

# A handler acts at once, and may then wait long to reply. So its turn ends after this long at the latest.
MESSAGE_SECONDS = 5
TAP_SECONDS = 0.5


class Turn:
    def __init__(self, seconds: float, before: "Turn | None" = None) -> None:
        self._seconds = seconds
        self._before = before
        self.over = asyncio.get_running_loop().create_future()

    async def comes(self) -> None:
        before, self._before = self._before, None
        if before is not None:
            await asyncio.wait([before.over])

    @contextlib.contextmanager
    def timed(self) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(self._seconds, self.end)
        try:
            yield
        finally:
            timer.cancel()

    def end(self) -> None:
        if not self.over.done():
            self.over.set_result(None)


class Turns:
    def __init__(self) -> None:
        self._last: dict[Hashable, Turn] = {}

    def take(self, update: Update) -> Turn:
        if in_chat := update.message or update.my_chat_member or update.chat_member:
            return self._join(("chat", in_chat.chat.id), MESSAGE_SECONDS)
        if tap := update.callback_query:
            return self._join(("taps", tap.from_user.id), TAP_SECONDS)
        return Turn(TAP_SECONDS)

    def _join(self, queue: Hashable, seconds: float) -> Turn:
        def leave(_: object) -> None:
            if self._last.get(queue) is turn:
                del self._last[queue]

        self._last[queue] = turn = Turn(seconds, self._last.get(queue))
        turn.over.add_done_callback(leave)
        return turn
