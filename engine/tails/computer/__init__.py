"""The computer players of Tails on Fire. Each move depends only on the seat's sight and the generator."""

from random import Random

from engine.game import Level, Sight
from engine.tails.computer import easy, hard, normal
from engine.tails.events import Event
from engine.tails.moves import Move
from engine.tails.view import View

_LEVELS = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}


def choose(sight: Sight[View, Move, Event], level: Level, rng: Random) -> Move:
    return sight.legal[0] if len(sight.legal) == 1 else _LEVELS[level](sight, rng)
