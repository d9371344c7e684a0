"""uvicorn as one task among others."""

import asyncio
import contextlib
from collections.abc import Iterable, Iterator

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from webapp.frames import SEND_AT_ONCE


class HttpServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._stopping = asyncio.Event()

    def stop(self) -> None:
        self._stopping.set()

    def stop_accepting(self) -> None:
        for server in self.servers if self.started else ():
            server.close()

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The process handles signals itself, since the workers must stop before the routes."""
        yield

    async def main_loop(self) -> None:
        await self._stopping.wait()
        # uvicorn's shutdown raises on a socket that its peer has only just closed, so those go first.
        while closing := [each for each in self.server_state.connections if each.transport.is_closing()]:
            for connection in closing:
                connection.transport.abort()
            await asyncio.sleep(0)


class SocketProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        if not self.disconnected:
            self.scope["extensions"][SEND_AT_ONCE] = {"has_room": self._has_room, "send": self._send_texts}
        await super().run_asgi()

    def _has_room(self) -> bool:
        return self.conn.state is State.OPEN and self.writable.is_set() and not self.transport.is_closing()

    def _send_texts(self, texts: Iterable[bytes]) -> None:
        self.transport.write(b"".join([Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts]))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and the scope refer back to their owner. Left so, closed sockets would pile up until a
        # full collection of garbage, which stops a crowded server for a second.
        self.conn.parser.close()
        if hasattr(self, "scope"):
            self.scope["extensions"].pop(SEND_AT_ONCE, None)
