"""`firefrost run`: from the settings to a process that serves until it is told to stop."""

import contextlib
import os
import socket
from functools import partial

import structlog

from engine.games import GAMES
from firefrost import other_bots
from firefrost.nightly_backups import NightlyBackups
from firefrost.owners_store import bot_id_of, on_store
from firefrost.server_process import serve
from firefrost.workers import keep_workers
from infra.backups.holdings import CannotScan, holdings, refuse_half_restored
from infra.config.errors import StartupError
from infra.config.settings import Settings, load_settings
from infra.monitoring.logs import configure_logs
from infra.redis.embedded import embedded_redis
from infra.redis.health import check_at_start
from infra.redis.outage import FAILURE
from infra.redis.store import Store

log = structlog.get_logger(__name__)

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
        bot_id = bot_id_of(settings)
        on_store(redis_url, bot_id, partial(_check_redis, settings))
        if settings.backup_days:
            stack.enter_context(NightlyBackups(settings, redis_url, bot_id).running())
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


async def _check_redis(settings: Settings, store: Store) -> None:
    await check_at_start(store, may_lose_data=settings.redis_may_lose_data)
    # A node that is away, or a user who may not scan, keeps no server from starting.
    with contextlib.suppress(CannotScan, *FAILURE):
        await refuse_half_restored(store)
        if others := other_bots.in_place_of_ours(await holdings(store), store.bot_id):
            log.warning(other_bots.advice(others, store.bot_id))


def _greet(greeting: str) -> None:
    print(greeting, flush=True)
