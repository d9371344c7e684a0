"""Serving a playground on a free loopback port, in the test's own event loop."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Iterator

import uvicorn
from starlette.types import ASGIApp

from playground import Playground


class GuestServer(uvicorn.Server):
    """Leaves signals to pytest, and stops the moment that it is told to."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stop = asyncio.Event()

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def main_loop(self) -> None:
        await self.stop.wait()
        # uvicorn's shutdown raises on a WebSocket that its peer has only just closed, so see those off first.
        while closing := [c for c in self.server_state.connections if c.transport.is_closing()]:
            for connection in closing:
                connection.transport.abort()
            await asyncio.sleep(0)


@contextlib.asynccontextmanager
async def serve_app(app: ASGIApp) -> AsyncIterator[str]:
    """Gives the app's address, with no slash at the end."""
    config = uvicorn.Config(
        app, lifespan="off", log_config=None, access_log=False, timeout_graceful_shutdown=2
    )
    server = GuestServer(config)
    # The socket already listens, so early requests wait in its backlog.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.stop.set()
            await running


@contextlib.asynccontextmanager
async def serve(playground: Playground) -> AsyncIterator[str]:
    """Gives the Bot API's base address, and closes the playground afterwards."""
    async with serve_app(playground.app) as url:
        try:
            yield url
        finally:
            await playground.close()
