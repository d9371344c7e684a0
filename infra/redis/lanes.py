"""Jobs run in lanes, so that one kind cannot hold up another."""

from msgspec import Struct

from engine.table.clock import MINUTE
from engine.table.facts import Millis


class Lane(Struct, frozen=True):
    name: str
    kinds: tuple[str, ...]
    width: int
    """How many of its jobs one process runs at once, in each partition. The rest wait in the lane's queue."""
    longest: Millis
    """How long a job may go on renewing its lease."""


CHATS = Lane(
    "chats",
    (
        "board",
        "call",
        "tell_host",
        "tell_started",
        "tell_removed",
        "tell_next",
        "tell_review",
        "standings",
        "tell_entrant",
        "remind",
    ),
    # Wide enough that one table's watchers, who wait longest, keep no player's board out.
    width=384,
    longest=10 * MINUTE,
)
SLOW = Lane("slow", ("settle", "erase", "export", "tell_erased", "send_file"), width=4, longest=10 * MINUTE)
REVIEWS = Lane("reviews", ("review",), width=1, longest=5 * MINUTE)
LANES = (CHATS, SLOW, REVIEWS)
"""A kind that is in none of these is a clock: it runs as soon as it is due, and must end within one lease."""
