"""Our messages as a socket's frames."""

import asyncio
import contextlib

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from webapp import messages as m

SEND_SECONDS = 10
"""How long a reader whose buffers are full may leave a frame untaken."""
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

read_message = msgspec.json.Decoder(m.ClientMessage).decode
_encode = msgspec.json.Encoder().encode


class Close(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason


class Frames:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(event["code"])
        frame: str | bytes = event.get("text") or event.get("bytes") or ""
        return frame

    async def send(self, message: m.ServerMessage) -> None:
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await self._socket.send_text(_encode(message).decode())
        except (RuntimeError, TimeoutError) as error:
            # A RuntimeError is how Starlette and uvicorn report a send that lost the race with a close.
            raise WebSocketDisconnect from error

    async def close(self, close: Close) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(SEND_SECONDS):
                await self._socket.close(close.code, close.reason)
