"""uvicorn as one task among others."""

import asyncio
import contextlib
import signal
import socket
from collections.abc import AsyncIterator

import uvicorn
from websockets.exceptions import InvalidState


@contextlib.asynccontextmanager
async def serving(config: uvicorn.Config, listener: socket.socket) -> AsyncIterator[None]:
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    server = uvicorn.Server(config)
    running = asyncio.create_task(server.serve([listener]))
    try:
        # uvicorn begins by taking the signals. They are the process's, whose workers stop before the routes.
        await asyncio.sleep(0)
        for number, handler in handlers.items():
            if signal.getsignal(number) != handler:
                signal.signal(number, handler)
        yield
    finally:
        server.should_exit = True
        # uvicorn raises this for a socket that its peer has only just closed.
        with contextlib.suppress(InvalidState):
            await running
