"""Pictures are drawn in another process, each once, and never so many that they pile up."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable

from features.results.pictures.podium import Podium, Row
from features.results.pictures.render import render
from infra.computers.side_process import SideProcess
from infra.monitoring.errors import report

KEPT = 64
MOST_WAITING = 16
MOST_WAITING_ON_REQUEST = 4
ON_REQUEST_A_MINUTE = 60
"""People who ask for new pictures can neither crowd out the results in chats, nor keep a core busy."""
PATIENCE_SECONDS = 10

_process = SideProcess(niceness=0)
_warming: dict[str, asyncio.Task[bytes | None]] = {}


class PictureMaker:
    def __init__(self) -> None:
        self._drawings: dict[Podium, asyncio.Task[bytes | None]] = {}
        """By all that they show, so a name that was changed or deleted finds no old picture."""
        self._requested_at: deque[float] = deque(maxlen=ON_REQUEST_A_MINUTE)

    def warm_up(self, game_id: str) -> Awaitable[object]:
        """A game's first picture loads the process, the fonts and the art. No result should wait for that."""
        if game_id not in _warming:
            _warming[game_id] = asyncio.create_task(
                self._draw(Podium(game_id, "1", "1", (Row("1", 0, 0, 1),), "1"))
            )
        return _warming[game_id]

    async def picture(self, podium: Podium, *, on_request: bool = False) -> bytes | None:
        """A JPEG, or None if none can be had now."""
        if (drawing := self._drawings.pop(podium, None)) is None:
            if not self._takes_on(on_request):
                return None
            drawing = asyncio.create_task(self._draw(podium))
        self._drawings[podium] = drawing
        if len(self._drawings) > KEPT:
            del self._drawings[next(iter(self._drawings))]
        return await asyncio.shield(drawing)

    def _takes_on(self, on_request: bool) -> bool:
        waiting = sum(not each.done() for each in self._drawings.values())
        if not on_request:
            return waiting < MOST_WAITING
        now = time.monotonic()
        lately = sum(now - moment < 60 for moment in self._requested_at)
        if waiting >= MOST_WAITING_ON_REQUEST or lately >= ON_REQUEST_A_MINUTE:
            return False
        self._requested_at.append(now)
        return True

    async def _draw(self, podium: Podium) -> bytes | None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await _process.run(render, podium)
        except Exception as error:
            report("A picture was not drawn", error)
            self._drawings.pop(podium, None)
            return None
