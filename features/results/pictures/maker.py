"""Pictures are drawn in another process, each once, and never so many that they pile up."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Hashable
from typing import NamedTuple

import structlog

from engine.table.clock import MINUTE
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.results.pictures.podium import Podium, Row
from features.results.pictures.render import render
from infra.clock import now_ms
from infra.computers.side_process import SideProcess
from infra.monitoring.errors import is_news, report

log = structlog.get_logger(__name__)

KEPT = 64
MOST_WAITING = 16
MOST_WAITING_ON_REQUEST = 8
ON_REQUEST_A_MINUTE = 60
"""People who ask for new pictures can neither crowd out the results in chats, nor keep a core busy."""
WAITING_FOR_A_PERSON = 2
FOR_A_PERSON_A_MINUTE = 6
"""Nor can one of them crowd out the others."""
PATIENCE_SECONDS = 10

_process = SideProcess(niceness=0)
_warming: dict[str, asyncio.Task[bytes | None]] = {}


class _Request(NamedTuple):
    at: Millis
    asker: Hashable
    drawing: asyncio.Task[bytes | None]


class PictureMaker:
    def __init__(self) -> None:
        self._drawings: dict[Podium, asyncio.Task[bytes | None]] = {}
        """By all that they show, so a name that was changed or deleted finds no old picture."""
        self._requests: deque[_Request] = deque(maxlen=ON_REQUEST_A_MINUTE)

    def warm_up(self, game_id: str) -> Awaitable[object]:
        """A game's first picture loads the process, the fonts and the art. No result should wait for that."""
        if game_id not in _warming:
            _warming[game_id] = asyncio.create_task(
                self._draw(Podium(game_id, "1", "1", (Row("1", 0, 0, 1),), "1"))
            )
        return _warming[game_id]

    async def picture(self, podium: Podium) -> bytes | None:
        """A JPEG for a result in a chat, or None if none can be had now."""
        if podium not in self._drawings and self._waiting >= MOST_WAITING:
            _log_refusal("too many results wait for theirs")
            return None
        return await asyncio.shield(self._drawing_of(podium))

    async def requested(self, podium: Podium, asker: Hashable) -> bytes | Refusal:
        """A JPEG. Only a new one counts against whoever asks."""
        if podium not in self._drawings:
            if refusal := self._refusal_for(asker):
                return refusal
            self._requests.append(_Request(now_ms(), asker, self._drawing_of(podium)))
        return await asyncio.shield(self._drawing_of(podium)) or Refusal("unavailable")

    @property
    def _waiting(self) -> int:
        return sum(not each.done() for each in self._drawings.values())

    def _refusal_for(self, asker: Hashable) -> Refusal | None:
        lately = [each for each in self._requests if 0 <= now_ms() - each.at < MINUTE]
        own = [each.drawing for each in lately if each.asker == asker]
        if len(own) >= FOR_A_PERSON_A_MINUTE or sum(not each.done() for each in own) >= WAITING_FOR_A_PERSON:
            _log_refusal("one person asks for too many")
            return Refusal("rate_limited")
        if len(lately) >= ON_REQUEST_A_MINUTE or self._waiting >= MOST_WAITING_ON_REQUEST:
            _log_refusal("too many are asked for in all")
            return Refusal("unavailable")
        return None

    def _drawing_of(self, podium: Podium) -> asyncio.Task[bytes | None]:
        drawing = self._drawings.pop(podium, None) or asyncio.create_task(self._draw(podium))
        self._drawings[podium] = drawing
        if len(self._drawings) > KEPT:
            del self._drawings[next(iter(self._drawings))]
        return drawing

    async def _draw(self, podium: Podium) -> bytes | None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await _process.run(render, podium)
        except Exception as error:
            report("A picture was not drawn", error)
            self._drawings.pop(podium, None)
            return None


def _log_refusal(why: str) -> None:
    if is_news(line := f"A picture was refused: {why}"):
        log.warning(line)
