"""The one event by which a table's origin, and whoever else listens, hears that it is over or closed."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from engine.table.facts import Millis
from infra.table_store.stored_table import StoredTable


class TableEnded(Struct, frozen=True):
    stored: StoredTable
    kept_until: Millis
    """When the table expires. The event can come again until then, and never later."""

    @property
    def has_result(self) -> bool:
        """It was played to its end, and not closed."""
        return self.stored.table.status == "over"


EndListener = Callable[[TableEnded], Awaitable[None]]
"""It hears of each table at least once, so it must be harmless to tell twice."""
