"""Lets each socket finish the command that it is on, and then closes it."""

import asyncio
import contextlib

from starlette.status import WS_1012_SERVICE_RESTART
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_CLOSE_SECONDS = 1
"""For a peer that has stopped reading."""


class Draining:
    """A socket is busy from when it is handed a message until it asks for the next."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._is_draining = False
        self._open: set[Send] = set()
        self._busy: set[Send] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return

        async def receive_unless_draining() -> Message:
            self._busy.discard(send)
            message = await receive()
            # What gets no answer here is sent again after the reconnect.
            while self._is_draining and message["type"] == "websocket.receive":
                message = await receive()
            self._busy.add(send)
            return message

        self._open.add(send)
        try:
            await self._app(scope, receive_unless_draining, send)
        finally:
            self._open.discard(send)
            self._busy.discard(send)

    def count(self) -> int:
        return len(self._open)

    async def finish(self, seconds: float) -> None:
        """Take no more commands, wait this long at most for those in flight, and close every socket."""
        self._is_draining = True
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while self._busy and clock() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        close = {"type": "websocket.close", "code": WS_1012_SERVICE_RESTART}
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                # A send fails only where the socket is closed already.
                await asyncio.gather(*(send(close) for send in self._open), return_exceptions=True)
