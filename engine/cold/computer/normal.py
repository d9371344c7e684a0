"""A regular: goes after the leaders, counts shown attacks, and backs down when the risk is not worth it."""

import math
from random import Random

from engine.cold.cards import ROUNDS
from engine.cold.computer.reading import ColdSight, duels, lead, own, rivals, threats
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import View

POINTS_A_ROUND = 12
"""About what a share is worth, and so how fast a gap can close."""


def choose(sight: ColdSight, rng: Random) -> Move:
    view = sight.view
    if view.phase == "aim":
        return _aim(sight, rng)
    if view.phase == "stance":
        return Surrender() if rng.random() < _fear(view) else Fight()
    return Steward() if _wants_steward(view) else Take(view.row[0])


def _aim(sight: ColdSight, rng: Random) -> Aim:
    view, me, fought = sight.view, own(sight.view), list(duels(sight.events))

    def appeal(seat: int) -> float:
        fled = [seat in duel.surrendered for wands, duel in fought if seat in wands]
        # A target who surrenders may cost us our share, and one who is nearly out usually does surrender.
        stands = 1 - sum(fled) / (len(fled) + 2)
        if view.players[seat].freezes == view.freeze_limit - 1:
            stands /= 3
        return math.exp(view.players[seat].points / POINTS_A_ROUND) * (
            stands**3 if view.options.forfeit else 1
        )

    targets = rivals(view, me.seat)
    target = rng.choices(targets, [appeal(seat) for seat in targets])[0]
    urge = me.attacks * (1.5 if lead(view, target) >= 0 else 0.6)
    return Aim("attack" if rng.random() * (urge + me.blanks) < urge else "blank", target)


def _fear(view: View) -> float:
    """The chance of surrendering."""
    me, rounds_left = own(view), ROUNDS - view.round
    chances, ahead = threats(view, me.seat), lead(view, me.seat)
    hit = _chance_of_hits(chances, 1)
    put_out = _chance_of_hits(chances, view.freeze_limit - view.players[me.seat].freezes)
    if ahead < -POINTS_A_ROUND * rounds_left:
        return 0.5 * (put_out > 0.15 and rounds_left > 1)  # Sitting this round out probably loses anyway.
    if put_out > 0.15:
        return 0.95
    if ahead > 2 * POINTS_A_ROUND * (rounds_left + 1) and hit:
        return 1  # Only freezes can still cost the game.
    if rounds_left < 2:
        return 0
    assert me.aim is not None
    target_will_flee = view.players[me.aim.target].freezes == view.freeze_limit - 1
    if hit and view.options.forfeit and target_will_flee:
        return 0.8  # There is probably no share to fight for.
    return 0.8 if hit > 0.55 else 0.2 * (hit > 0.3 and me.aim.card == "blank")


def _chance_of_hits(chances: list[float], at_least: int) -> float:
    if at_least == 0 or not chances:
        return float(at_least == 0)
    first, *rest = chances
    return first * _chance_of_hits(rest, at_least - 1) + (1 - first) * _chance_of_hits(rest, at_least)


def _wants_steward(view: View) -> bool:
    """First pick in the rounds to come is worth more than a 5."""
    is_steward = view.steward == own(view).seat
    return view.steward_on_offer and not is_steward and view.row[0] == 5 and view.round < ROUNDS - 1
