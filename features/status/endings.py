"""Where a table was opened, and how it ended. Counts are stored under these names."""

from typing import Literal

from engine.table.placing import placings
from engine.table.state import Table
from infra.table_store.origin import FromLink
from infra.table_store.stored_table import StoredTable

Ending = Literal[
    "finished",
    "finished_without_somebody",
    "nobody_came",
    "never_started",
    "stopped_early",
    "stopped_late",
    "left_early",
    "left_late",
]
FINISHED: tuple[Ending, ...] = ("finished", "finished_without_somebody")
EARLY_ROUNDS = 2


def door_of(stored: StoredTable) -> str:
    """The kind of its origin. A table of one's own is the Mini App's unless it was opened in a chat."""
    if isinstance(origin := stored.origin, FromLink):
        return "private" if stored.table.terms.time_for_lag else "app"
    return str(origin.__struct_config__.tag)


def ending_of(stored: StoredTable) -> Ending:
    table = stored.table
    if table.status == "over":
        return "finished_without_somebody" if _somebody_left(table) else "finished"
    if table.match is None:
        return "never_started" if len(stored.aside.people) > 1 else "nobody_came"
    is_early = table.game.round(table.state) <= EARLY_ROUNDS
    if table.stopped:
        return "stopped_early" if is_early else "stopped_late"
    return "left_early" if is_early else "left_late"


def _somebody_left(table: Table) -> bool:
    return any(placing.left for placing in placings(table))
