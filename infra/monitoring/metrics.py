"""What one process counts, for Prometheus. No label holds anything that a player chose."""

from prometheus_client import Counter, Gauge, Histogram

_QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_SLOW = (0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)

TABLES = Counter("firefrost_tables", "Tables that reached a status", ["game", "status"])
WATCHED_TABLES = Gauge("firefrost_watched_tables", "Tables with an open socket")
UNREADABLE_TABLES = Counter("firefrost_unreadable_tables", "Times that a table could not be loaded")
SOCKETS = Gauge("firefrost_sockets", "Open sockets")
MOVE_SECONDS = Histogram("firefrost_move_seconds", "From a move's arrival until it is stored", buckets=_QUICK)
TIMER_LAG_SECONDS = Histogram("firefrost_timer_lag_seconds", "How late a table is woken", buckets=_QUICK)
OUTBOX_DELAY_SECONDS = Histogram(
    "firefrost_outbox_delay_seconds", "From a table's last change until a board shows it", buckets=_SLOW
)
HARD_FALLBACKS = Counter("firefrost_hard_fallbacks", "Moves that `normal` made because `hard` was behind")
TELEGRAM_ERRORS = Counter("firefrost_telegram_errors", "Bot API calls that failed", ["kind"])
ERRORS = Counter("firefrost_errors", "Errors other than an outage of Redis", ["what", "kind"])
