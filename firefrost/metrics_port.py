"""The metrics, on a port of their own so that they are never public by accident."""

import contextlib
from collections.abc import Iterator

from prometheus_client import start_http_server

from infra.config.errors import StartupError
from infra.config.settings import Settings


@contextlib.contextmanager
def serving_metrics(settings: Settings, worker: int = 0) -> Iterator[None]:
    if settings.metrics_port is None:
        yield
        return
    host, port = settings.metrics_host, settings.metrics_port + worker
    try:
        server, _ = start_http_server(port, host)
    except (OSError, OverflowError) as error:
        raise StartupError(
            f"Cannot serve metrics on {host}, port {port}: {error}. Change METRICS_HOST or METRICS_PORT."
        ) from None
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
