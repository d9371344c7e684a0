"""Kinds of job, and the lanes in which they run so that one kind cannot hold up another."""

from msgspec import Struct

from engine.table.clock import MINUTE
from engine.table.facts import Millis


class Lane(Struct, frozen=True):
    name: str
    width: int
    """How many of its jobs one process runs at once, in each partition. The rest wait in the lane's queue."""
    longest: Millis
    """How long a job may go on renewing its lease."""


# Wide enough that one table's watchers, who wait longest, keep no player's board out.
CHATS = Lane("chats", width=384, longest=10 * MINUTE)
SLOW = Lane("slow", width=4, longest=10 * MINUTE)


class JobKind(Struct, frozen=True):
    name: str
    """Jobs are stored under it, so it never changes."""
    lane: Lane | None = None
    """With none it is a clock: it runs as soon as it is due, and must end within one lease."""

    def of(self, code: str, subject: object = "") -> str:
        """The name of one such job. `code` is a table's, or any other that spreads over the partitions."""
        return f"{self.name}:{code}:{subject}"
