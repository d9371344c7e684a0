"""Lets each socket finish the command that it is on before the server closes it."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class Draining:
    """A socket is busy from when it is handed a message until it asks for the next."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._is_draining = False
        self._busy: set[object] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        socket = object()

        async def receive_unless_draining() -> Message:
            self._busy.discard(socket)
            message = await receive()
            # What gets no answer here is sent again after the reconnect.
            while self._is_draining and message["type"] == "websocket.receive":
                message = await receive()
            self._busy.add(socket)
            return message

        try:
            await self._app(scope, receive_unless_draining, send)
        finally:
            self._busy.discard(socket)

    async def finish(self, seconds: float) -> None:
        """Take no more commands, and wait this long at most for those in flight."""
        self._is_draining = True
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while self._busy and clock() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
