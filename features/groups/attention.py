"""Which tables take a topic's attention, and so stand in another's way."""

from engine.table.clock import MINUTE, is_slow
from infra.clock import now_ms
from infra.table_store.gates import Seating
from infra.table_store.origin import FromInlineMessage
from infra.table_store.stored_table import StoredTable

_IDLE_AFTER = 3 * MINUTE


def is_inline(stored: StoredTable | Seating) -> bool:
    """Such a table is posted without asking us, so it neither waits for a topic nor keeps others from it."""
    return isinstance(stored.origin, FromInlineMessage)


def holds_topic(stored: StoredTable) -> bool:
    """Whether it takes its people's attention. A game that is slow, or that nobody is playing, does not."""
    table = stored.table
    if table.status != "playing":
        return table.status == "lobby"
    if table.pause is not None:
        return table.pause.until is not None
    return not is_slow(table) and (table.deadline is not None or now_ms() - table.changed_at < _IDLE_AFTER)
