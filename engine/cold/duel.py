"""Who is hit and who shares."""

from collections.abc import Collection, Mapping

from engine.cold.events import Duel, Shot
from engine.cold.moves import Aim
from engine.game import Seat


def duel(round: int, aims: Mapping[Seat, Aim], surrendered: Collection[Seat], *, forfeit: bool) -> Duel:
    """Settle all wands at once. `aims` holds every player who is still in."""
    fighters = [seat for seat in sorted(aims) if seat not in surrendered]
    wasted = tuple(seat for seat in fighters if aims[seat].target in surrendered)
    shown = tuple(Shot(seat, aims[seat].target, aims[seat].card) for seat in fighters if seat not in wasted)
    hits = tuple(shot.target for shot in shown if shot.card == "attack")
    sharers = tuple(seat for seat in fighters if seat not in hits and not (forfeit and seat in wasted))
    return Duel(round, tuple(sorted(surrendered)), wasted, shown, hits, sharers)
