"""Our messages as a socket's frames."""

import contextlib

import msgspec
from starlette.types import Message, Receive, Send

from webapp import messages as m

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

read_message = msgspec.json.Decoder(m.ClientMessage).decode
_encode = msgspec.json.Encoder().encode

_RESTARTING = 1012


class Close(Exception):
    """Ends a socket."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(code, reason)


class Disconnected(Exception):
    """The peer left while we were speaking, or before it had said hello."""


class Frames:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self.was_closed_by_us = False
        """The server is stopping, and the peer will come back to another."""

    async def accept(self) -> None:
        await self._receive()
        await self._tell({"type": "websocket.accept"})

    async def receive(self) -> str | bytes | None:
        """None once the peer has left."""
        event = await self._receive()
        if event["type"] == "websocket.disconnect":
            self.was_closed_by_us = event.get("code") == _RESTARTING
            return None
        frame: str | bytes = event.get("text") or event.get("bytes") or ""
        return frame

    async def send(self, message: m.ServerMessage) -> None:
        await self._tell({"type": "websocket.send", "text": _encode(message).decode()})

    async def close(self, code: int, reason: str) -> None:
        with contextlib.suppress(Disconnected):
            await self._tell({"type": "websocket.close", "code": code, "reason": reason})

    async def _tell(self, event: Message) -> None:
        try:
            await self._send(event)
        except (OSError, RuntimeError) as error:
            # A RuntimeError is how uvicorn reports a send that lost the race with a close.
            raise Disconnected from error
