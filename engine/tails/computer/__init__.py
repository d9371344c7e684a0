"""The computer players of Tails on Fire. Each move depends only on the seat's sight and the generator."""

from random import Random

from engine.game import Level, Sight
from engine.tails.computer import easy, normal
from engine.tails.events import Event
from engine.tails.mind import mind
from engine.tails.moves import Move
from engine.tails.view import View


def choose(sight: Sight[View, Move, Event], level: Level, rng: Random) -> Move:
    if len(sight.legal) == 1:
        return sight.legal[0]
    if level == "hard":
        return mind().choose(sight, rng)
    return easy.choose(sight, rng) if level == "easy" else normal.choose(sight, rng)
