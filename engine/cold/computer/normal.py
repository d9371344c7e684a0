"""A regular: goes after the leaders, counts shown attacks, and backs down only when the game is at stake."""

import math
from random import Random

from engine.cold.computer.reading import ColdSight, Memory, lead, own, rivals, threats
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import View

POINTS_A_ROUND = 12
"""About what a share is worth, and so how fast a gap can close."""


def choose(sight: ColdSight, rng: Random) -> Move:
    view = sight.view
    if view.phase == "aim":
        return _aim(view, Memory(sight.events, len(view.players)), rng)
    if view.phase == "stance":
        return Surrender() if rng.random() < _fear(view) else Fight()
    return Steward() if _wants_steward(view) else Take(view.row[0])


def _aim(view: View, memory: Memory, rng: Random) -> Aim:
    me = own(view)

    def appeal(seat: int) -> float:
        record = memory.record(seat)
        # A target who surrenders may cost us our share, and one who is nearly out usually does surrender.
        stands = (record.stood + 2) / (record.stood + record.fled + 2)
        if view.players[seat].freezes == view.freeze_limit - 1:
            stands /= 3
        return math.exp(view.players[seat].points / POINTS_A_ROUND) * (
            stands**2 if view.options.forfeit else 1
        )

    targets = rivals(view, me.seat)
    target = rng.choices(targets, [appeal(seat) for seat in targets])[0]
    urge = me.attacks * (1.5 if lead(view, target) >= 0 else 0.6)
    return Aim("attack" if rng.random() * (urge + me.blanks) < urge else "blank", target)


def _fear(view: View) -> float:
    """The chance of surrendering."""
    seat = own(view).seat
    chances, ahead = threats(view, seat), lead(view, seat)
    hits_left = view.freeze_limit - view.players[seat].freezes
    if ahead < -POINTS_A_ROUND * (view.rounds - view.round):
        return 0  # Sitting this round out loses anyway.
    if _chance_of_hits(chances, hits_left) > 0.15:
        return 0.95
    if view.round <= view.rounds - 2 and _chance_of_hits(chances, 1) > 0.55:
        return 0.6
    return 0


def _chance_of_hits(chances: list[float], at_least: int) -> float:
    if at_least == 0 or not chances:
        return float(at_least == 0)
    first, *rest = chances
    return first * _chance_of_hits(rest, at_least - 1) + (1 - first) * _chance_of_hits(rest, at_least)


def _wants_steward(view: View) -> bool:
    """First pick in the rounds to come is worth more than a 5."""
    is_steward = view.steward == own(view).seat
    return view.steward_on_offer and not is_steward and view.row[0] == 5 and view.round < view.rounds - 1
