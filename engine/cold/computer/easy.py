"""A beginner: spends attacks early, counts no cards, flinches at wands and ignores the steward card."""

from random import Random

from engine.cold.computer.reading import ColdSight, own, rivals
from engine.cold.moves import Aim, Fight, Move, Surrender, Take

MOST_FEAR = 0.5
"""Of its stances under a wand, at most these are surrenders."""


def choose(sight: ColdSight, rng: Random) -> Move:
    view, me = sight.view, own(sight.view)
    if view.phase == "aim":
        attacks = rng.random() * (3 * me.attacks + me.blanks) < 3 * me.attacks
        return Aim("attack" if attacks else "blank", rng.choice(rivals(view, me.seat)))
    if view.phase == "stance":
        wands = len(view.aiming_at(me.seat))
        fear = min(MOST_FEAR, 0.15 + 0.1 * wands + 0.1 * view.players[me.seat].freezes)
        return Surrender() if wands and rng.random() < fear else Fight()
    return Take(view.row[0])
