"""The embedded Redis's nightly backups, in `DATA_DIR/backups`. Each is named by its day."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path

import structlog

from engine.table.clock import HOUR, SECOND
from firefrost.owners_store import on_store
from infra.backups.file import UNFINISHED
from infra.backups.holdings import Holding, holdings
from infra.backups.saving import NICENESS, save
from infra.clock import now_ms
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.monitoring.errors import count_fault, reporting
from infra.monitoring.faults import Faults
from infra.monitoring.logs import configure_logs

log = structlog.get_logger(__name__)

DAY_BEGINS = 4 * HOUR
"""By the machine's clock. One that was off or asleep then makes that day's backup as soon as it runs."""
LOOK_SECONDS = 60
AFTER_FAILURE_SECONDS = 3600
_SUFFIX = ".backup"
_FAILED = "The nightly backup failed"


class NightlyBackups:
    def __init__(self, settings: Settings, redis_url: str, bot_id: int) -> None:
        self._settings = settings
        self._redis_url = redis_url
        self._bot_id = bot_id
        self._folder = settings.data_dir.absolute() / "backups"
        self._stopping = threading.Event()

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        keeper = threading.Thread(target=self._keep_looking, daemon=True)
        keeper.start()
        try:
            yield
        finally:
            self._stopping.set()
            keeper.join()

    def make_if_due(self) -> bool:
        """False if it failed. Old ones go only once a new one stands."""
        today = datetime.fromtimestamp((now_ms() - DAY_BEGINS) / SECOND).date()
        path = self._folder / f"{today}{_SUFFIX}"
        if not path.exists():
            # A backup of nothing must not push the real ones out.
            if on_store(self._redis_url, self._bot_id, holdings)[self._bot_id] < Holding.PEOPLE:
                return True
            self._folder.mkdir(mode=0o700, exist_ok=True)
            for unfinished in self._folder.glob(f"????-??-??{_SUFFIX}.*{UNFINISHED}"):
                unfinished.unlink()
            if not self._save(path):
                return False
        self._remove_before(today - timedelta(self._settings.backup_days - 1))
        return True

    def _keep_looking(self) -> None:
        seconds = 0
        while not self._stopping.wait(seconds):
            seconds = AFTER_FAILURE_SECONDS
            with reporting(_FAILED):
                if self.make_if_due():
                    seconds = LOOK_SECONDS

    def _save(self, path: Path) -> bool:
        """In a process of its own, since in a thread it would hold up the moves."""
        arguments = self._settings, self._redis_url, self._bot_id, path
        child = multiprocessing.get_context("spawn").Process(target=_save_and_log, args=arguments)
        child.start()
        while child.is_alive() and not self._stopping.is_set():
            child.join(0.1)
        child.terminate()
        child.join()
        if child.exitcode:
            log.warning("The nightly backup was cut off", status=child.exitcode)
        return path.exists()

    def _remove_before(self, oldest: date) -> None:
        for path in self._folder.glob(f"????-??-??{_SUFFIX}"):
            if path.stem < oldest.isoformat():
                path.unlink()


def _save_and_log(settings: Settings, redis_url: str, bot_id: int, path: Path) -> None:
    # Ctrl-C reaches the whole group, and the parent's SIGTERM follows it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    os.nice(NICENESS)
    configure_logs(settings.log_level, settings.secrets)
    try:
        on_store(redis_url, bot_id, lambda store: save(store, path))
    except StartupError as error:
        log.error(f"{_FAILED}, and is tried again in an hour", cause=str(error))
        count_fault(_FAILED)
        with contextlib.suppress(StartupError):
            on_store(redis_url, bot_id, lambda store: Faults(store).store())
    else:
        log.info("The nightly backup is made", file=str(path), bytes=path.stat().st_size)
