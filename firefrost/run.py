"""`firefrost run`: from the settings to a process that serves until it is told to stop."""

import asyncio
import contextlib
import os
import socket

from engine.games import GAMES
from firefrost.server_process import serve
from firefrost.workers import keep_workers
from infra.config.errors import StartupError
from infra.config.settings import Settings, load_settings
from infra.monitoring.logs import configure_logs
from infra.redis.embedded import embedded_redis
from infra.redis.health import check_at_start
from infra.redis.store import Store

SILENT_PEER_MS = 10_000


def run_until_stopped(workers: int = 1) -> None:
    # What we write holds names and cards.
    os.umask(0o077)
    settings = load_settings()
    configure_logs(settings.log_level, settings.secrets)
    if faults := settings.faults():
        raise StartupError(" ".join(faults))
    if settings.bot_token is None and workers > 1:
        raise StartupError("The playground lives in one process: set BOT_TOKEN, or leave out --workers.")
    _read_weights()
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        if (redis_url := settings.redis_address) is None:
            redis_url = stack.enter_context(embedded_redis(settings.data_dir))
        else:
            asyncio.run(_check_redis(redis_url, settings))
        if workers == 1:
            serve(settings, redis_url, listener, _greet)
        else:
            keep_workers(workers, settings, redis_url, listener, _greet)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise StartupError(f"Cannot listen on {host}, port {port}: {cause}. Change HOST or PORT.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # The system drops a peer that takes nothing, which spares us a timer for every frame. Linux only.
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SILENT_PEER_MS)
    return listener


def _read_weights() -> None:
    """Now, and not at the first table with a `hard` computer."""
    for game in GAMES.values():
        if game.mind:
            game.mind()


async def _check_redis(url: str, settings: Settings) -> None:
    store = Store(url, bot_id=0)
    try:
        await check_at_start(store, may_lose_data=settings.redis_may_lose_data)
    finally:
        await store.close()


def _greet(greeting: str) -> None:
    print(greeting, flush=True)
