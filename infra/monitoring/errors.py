"""Errors that we go on after. Each is counted, and logged with its cause."""

import contextlib
import time
from collections import Counter
from collections.abc import Iterator

import structlog

from infra.monitoring.metrics import ERRORS
from infra.redis.outage import is_outage

log = structlog.get_logger(__name__)

QUIET_SECONDS = 10
"""A full Redis fails every call, and must not fill the disk with the same lines."""

unstored_faults: Counter[str] = Counter()
"""This process's, by what happened, until `infra.monitoring.faults` adds them to those of the others."""
_logged_at: dict[str, float] = {}


def count_fault(what: str) -> None:
    """For the owner's status. `what` is a fixed text."""
    unstored_faults[what] += 1


def report(what: str, error: BaseException, **about: object) -> None:
    """`what` is a fixed text. An outage is left to `infra.redis.health`, which logs its start and its end."""
    if is_outage(error):
        return
    count_fault(what)
    ERRORS.labels(what, type(error).__name__).inc()
    # Not `repr`: redis-py's leaves the message out.
    cause = f"{type(error).__name__}: {error}"
    if is_news(f"{what}: {cause}"):
        log.error(what, error=cause, exc_info=error, **about)


def is_news(line: str) -> bool:
    """False for what was logged a moment ago."""
    now = time.monotonic()
    for old in [each for each, moment in _logged_at.items() if moment < now - QUIET_SECONDS]:
        del _logged_at[old]
    is_new = line not in _logged_at
    _logged_at.setdefault(line, now)
    return is_new


@contextlib.contextmanager
def reporting(what: str, **about: object) -> Iterator[None]:
    """Go on after the block, whatever it raises."""
    try:
        yield
    except Exception as error:
        report(what, error, **about)
