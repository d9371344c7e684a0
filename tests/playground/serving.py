"""Serving a playground on a free loopback port, in the test's own event loop."""

import contextlib
import socket
from collections.abc import AsyncIterator

import uvicorn
from starlette.types import ASGIApp

from firefrost.http_server import serving
from playground import Playground


@contextlib.asynccontextmanager
async def serve_app(app: ASGIApp) -> AsyncIterator[str]:
    """Gives the app's address, with no slash at the end."""
    config = uvicorn.Config(
        app, lifespan="off", log_config=None, access_log=False, date_header=False, timeout_graceful_shutdown=2
    )
    # The socket already listens, so early requests wait in its backlog.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        async with serving(config, listener):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"


@contextlib.asynccontextmanager
async def serve(playground: Playground) -> AsyncIterator[str]:
    """Gives the Bot API's base address, and closes the playground afterwards."""
    async with serve_app(playground.app) as url:
        try:
            yield url
        finally:
            await playground.close()
