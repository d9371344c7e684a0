"""What decided a seat's place at a finished table."""

from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.table.placing import Placing, is_scoreless, placings
from engine.table.state import Table

Cause = Literal[
    "left",
    "out",
    "scoreless",
    "last-one-in",
    "others-left",
    "shared-win",
    "won-tie",
    "outscored-by-out",
    "outscored-by-leaver",
    "ahead",
    "lost-tie",
    "shared-place",
    "behind",
]


class WhyPlaced(Struct, frozen=True):
    cause: Cause
    place: int
    score: int
    gap: int
    """Between this score and that of the best of the others."""


def why_placed(table: Table, seat: Seat) -> WhyPlaced:
    everybody = placings(table)
    own = everybody[seat]
    others = {other: placing for other, placing in enumerate(everybody) if other != seat}
    stayed = [placing for other, placing in others.items() if not placing.left and not table.is_out(other)]
    cause: Cause
    if own.left:
        cause = "left"
    elif table.is_out(seat):
        cause = "out"
    elif is_scoreless(table.game, table.state):
        cause = "scoreless"
    elif not stayed:
        cause = "last-one-in" if all(map(table.is_out, others)) else "others-left"
    elif own.won:
        cause = _why_won(own, list(others.values()), stayed)
    else:
        cause = _why_lost(own, stayed)
    best = max((placing.score for placing in stayed), default=own.score)
    return WhyPlaced(cause, own.place, own.score, abs(own.score - best))


def _why_won(own: Placing, others: list[Placing], stayed: list[Placing]) -> Cause:
    if any(other.won for other in stayed):
        return "shared-win"
    if any(other.score == own.score for other in stayed):
        return "won-tie"
    best = max(others, key=lambda other: other.score)
    if best.score > own.score:
        return "outscored-by-leaver" if best.left else "outscored-by-out"
    return "ahead"


def _why_lost(own: Placing, stayed: list[Placing]) -> Cause:
    if any(other.score == own.score and other.place < own.place for other in stayed):
        return "lost-tie"
    return "shared-place" if any(other.place == own.place for other in stayed) else "behind"
