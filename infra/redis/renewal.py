"""Keeping a lease alive beside a piece of work. Work that ends before the first renewal needs no task."""

import asyncio
from collections.abc import Callable, Coroutine


class Renewal:
    def __init__(self, seconds: float, renew: Callable[[], Coroutine[None, None, None]]) -> None:
        self._seconds = seconds
        self._renew = renew
        self._renewing: asyncio.Task[None] | None = None
        self._is_stopped = False
        self._wait()

    async def stop(self) -> None:
        """A renewal that is under way is seen through, so that its outcome is known."""
        self._is_stopped = True
        self._timer.cancel()
        if self._renewing is not None and not self._renewing.done():
            await asyncio.wait([self._renewing])

    def _wait(self, _: object = None) -> None:
        if not self._is_stopped:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, self._begin)

    def _begin(self) -> None:
        self._renewing = asyncio.create_task(self._renew())
        self._renewing.add_done_callback(self._wait)
