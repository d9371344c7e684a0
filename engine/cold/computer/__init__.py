"""Computer players for Cold Games. Each is a pure function of what its seat knows."""

from random import Random

from engine.cold.computer import easy, hard, normal
from engine.cold.events import Event
from engine.cold.moves import Move
from engine.cold.view import View
from engine.game import Level, Sight

_LEVELS = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}


def choose(sight: Sight[View, Move, Event], level: Level, rng: Random) -> Move:
    return sight.legal[0] if len(sight.legal) == 1 else _LEVELS[level](sight, rng)
