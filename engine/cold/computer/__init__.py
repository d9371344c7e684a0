"""Computer players for Cold Games. Each is a pure function of what its seat knows."""

from random import Random

from engine.cold.computer import easy, normal
from engine.cold.events import Event
from engine.cold.mind import mind
from engine.cold.moves import Move
from engine.cold.view import View
from engine.game import Level, Sight


def choose(sight: Sight[View, Move, Event], level: Level, rng: Random) -> Move:
    if len(sight.legal) == 1:
        return sight.legal[0]
    if level == "hard":
        return mind().choose(sight, rng)
    return easy.choose(sight, rng) if level == "easy" else normal.choose(sight, rng)
