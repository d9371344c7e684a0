"""`firefrost run --workers N`: identical processes on one listening socket, and a parent that keeps them."""

import contextlib
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

import structlog

from firefrost.server_process import STOP_SECONDS, serve
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.monitoring.logs import configure_logs

log = structlog.get_logger(__name__)

_LOOK_SECONDS = 0.1
_SHORTEST_LIFE_SECONDS = 1
"""So that a worker which cannot start is not started again in a tight loop."""


class _Worker:
    def __init__(self, number: int, settings: Settings, redis_url: str, listener: socket.socket) -> None:
        context = multiprocessing.get_context("spawn")
        self._reports, theirs = context.Pipe(duplex=False)
        self.process = context.Process(target=_work, args=(settings, redis_url, listener, theirs, number))
        self.process.start()
        theirs.close()
        self.started_at = time.monotonic()
        self.greeting: str | None = None

    def hear(self) -> None:
        """Raises what stopped the worker, if another would meet the same."""
        with contextlib.suppress(EOFError):
            while self._reports.poll():
                report = self._reports.recv()
                if isinstance(report, StartupError):
                    raise report
                self.greeting = report


def keep_workers(
    count: int, settings: Settings, redis_url: str, listener: socket.socket, greet: Callable[[str], None]
) -> None:
    signals: list[int] = []
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda number, _: signals.append(number))
    workers: list[_Worker] = []
    has_greeted = False
    try:
        workers.extend(_Worker(number, settings, redis_url, listener) for number in range(count))
        while not signals:
            for number, worker in enumerate(workers):
                status = worker.process.exitcode
                worker.hear()
                if status is not None and time.monotonic() > worker.started_at + _SHORTEST_LIFE_SECONDS:
                    log.error("A worker ended, and is replaced", worker=number, status=status)
                    workers[number] = _Worker(number, settings, redis_url, listener)
            if not has_greeted and all(worker.greeting for worker in workers):
                greet(workers[0].greeting or "")
                has_greeted = True
            time.sleep(_LOOK_SECONDS)
    finally:
        listener.close()
        _stop(workers)


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + STOP_SECONDS + 1
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()


def _work(
    settings: Settings, redis_url: str, listener: socket.socket, parent: Connection, number: int
) -> None:
    # Ctrl-C reaches the whole group. While we are still loading, the parent's SIGTERM is enough.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    configure_logs(settings.log_level, settings.secrets)
    structlog.contextvars.bind_contextvars(worker=number)

    def report(news: str | StartupError) -> None:
        with contextlib.suppress(BrokenPipeError):
            parent.send(news)

    try:
        serve(settings, redis_url, listener, report, number)
    except StartupError as error:
        report(error)


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
