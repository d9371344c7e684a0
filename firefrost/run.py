"""`firefrost run`: from the settings to a process that serves until it is told to stop."""

import asyncio
import contextlib
import signal
import socket

import uvloop

from infra.embedded_redis import embedded_redis
from infra.errors import StartupError
from infra.logs import configure_logs
from infra.settings import Settings, is_loopback, load_settings


def run_until_stopped() -> None:
    settings = load_settings()
    configure_logs(settings.log_level, settings.secrets)
    if settings.bot_token is None and not is_loopback(settings.host):
        raise StartupError(
            "BOT_TOKEN is not set, and the playground has no sign-in, so it keeps to loopback."
        )
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(listen(settings.host, settings.port))
        if settings.redis_url is None:
            redis_url = stack.enter_context(embedded_redis(settings.data_dir))
        else:
            redis_url = settings.redis_url.get_secret_value()
        uvloop.run(_serve(settings, redis_url, listener))


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise StartupError(f"Cannot listen on {host}, port {port}: {cause}. Change HOST or PORT.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _serve(settings: Settings, redis_url: str, listener: socket.socket) -> None:
    # Imported late, so that a wrong setting is reported before aiogram has loaded.
    from firefrost.server import Server

    server = Server(settings, redis_url, listener)
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(signal_number, server.stop)
    await server.run(on_ready=lambda: print(server.greeting, flush=True))
