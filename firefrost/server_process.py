"""One serving process, from its start to the signal that stops it."""

import asyncio
import multiprocessing
import os
import signal
import socket
import threading
from collections import Counter
from collections.abc import Callable

import structlog
import uvloop

from firefrost.garbage import collect_garbage
from firefrost.metrics_port import serving_metrics
from infra.config.settings import Settings

log = structlog.get_logger(__name__)

STOP_SECONDS = 20
"""Then the process ends, whatever it is doing. Hosts commonly wait 30 s before they kill."""


def serve(
    settings: Settings, redis_url: str, listener: socket.socket, greet: Callable[[str], None], worker: int = 0
) -> None:
    with serving_metrics(settings, worker):
        uvloop.run(_serve(settings, redis_url, listener, greet, worker))


async def _serve(
    settings: Settings, redis_url: str, listener: socket.socket, greet: Callable[[str], None], worker: int
) -> None:
    # Imported late, so that a wrong setting is reported before aiogram has loaded.
    from firefrost.server import Server

    # One alarm to the owner is enough, and with Redis away the workers could not agree on it.
    server = Server(settings, redis_url, listener, alerts_owner=worker == 0)

    def stop() -> None:
        server.stop()
        deadline = threading.Timer(STOP_SECONDS, _give_up, [asyncio.get_running_loop()])
        deadline.daemon = True
        deadline.start()

    for signal_number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(signal_number, stop)
    collecting = asyncio.create_task(collect_garbage(server.count_sockets))
    try:
        await server.run(on_ready=lambda: greet(server.greeting))
    finally:
        # Those that think and draw hold nothing, and our exit would wait for them.
        for helper in multiprocessing.active_children():
            helper.kill()
    collecting.cancel()


def _give_up(loop: asyncio.AbstractEventLoop) -> None:
    running = Counter(getattr(task.get_coro(), "__qualname__", "") for task in asyncio.all_tasks(loop))
    log.error("Stopping took too long, so the process ends now", running=dict(running))
    os._exit(1)
