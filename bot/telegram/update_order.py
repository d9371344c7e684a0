"""The order of updates: a chat's messages take turns, and so do a person's taps."""

import asyncio
import contextlib
from collections.abc import Hashable, Iterator
from contextvars import ContextVar

from aiogram.types import Update

# A handler acts at once, and may then wait long to reply. So its turn ends after this long at the latest.
MESSAGE_SECONDS = 5
TAP_SECONDS = 0.5

_current: ContextVar["PlaceInLine | None"] = ContextVar("place_in_line", default=None)


class PlaceInLine:
    def __init__(self, seconds: float, before: "PlaceInLine | None" = None) -> None:
        self._seconds = seconds
        self._before = before
        self.has_acted = False
        self.may_be_confirmed = asyncio.get_running_loop().create_future()
        self.over = asyncio.get_running_loop().create_future()

    async def comes(self) -> None:
        before, self._before = self._before, None
        if before is not None and not before.over.done():
            await asyncio.wait([before.over])

    @contextlib.contextmanager
    def timed(self) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(self._seconds, self.end)
        before = _current.set(self)
        try:
            yield
        finally:
            _current.reset(before)
            timer.cancel()

    def note_acted(self) -> None:
        self.has_acted = True
        _come_true(self.may_be_confirmed)

    def end(self) -> None:
        _come_true(self.may_be_confirmed)
        _come_true(self.over)


def only_answer_is_left(*, is_far_off: bool = False) -> None:
    """The update in hand, if any, has done its work, so Telegram need not keep the next ones back.

    The next of its own chat or person still lets the answer go first, unless that `is_far_off`.
    """
    if (place := _current.get()) is not None:
        place.note_acted()
        if is_far_off:
            place.end()


def _come_true(future: asyncio.Future[None]) -> None:
    if not future.done():
        future.set_result(None)


class UpdateOrder:
    def __init__(self) -> None:
        self._last: dict[Hashable, PlaceInLine] = {}
        self._taps: dict[PlaceInLine, str] = {}

    def take(self, update: Update) -> PlaceInLine:
        place = self._place_of(update)
        if tap := update.callback_query:
            self._taps[place] = tap.data or ""
        return place

    def finish(self, place: PlaceInLine) -> None:
        self._taps.pop(place, None)
        place.end()

    def has_tap_for(self, code: str) -> bool:
        """One on that table's board has come, and is still to be carried out."""
        return any(code in data and not place.has_acted for place, data in self._taps.items())

    def _place_of(self, update: Update) -> PlaceInLine:
        if in_chat := update.message or update.my_chat_member or update.chat_member:
            return self._join(("chat", in_chat.chat.id), MESSAGE_SECONDS)
        if tap := update.callback_query:
            return self._join(("taps", tap.from_user.id), TAP_SECONDS)
        return PlaceInLine(TAP_SECONDS)

    def _join(self, queue: Hashable, seconds: float) -> PlaceInLine:
        def leave(_: object) -> None:
            if self._last.get(queue) is place:
                del self._last[queue]

        self._last[queue] = place = PlaceInLine(seconds, self._last.get(queue))
        place.over.add_done_callback(leave)
        return place
