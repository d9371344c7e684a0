"""The `hard` player: a network that `benchmarks/training/tails.py` taught by self-play."""

from math import exp
from random import Random

from engine.game import Sight
from engine.tails.computer import weights_exact, weights_raise
from engine.tails.computer.features import describe
from engine.tails.computer.network import Likings, Network
from engine.tails.events import Event
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.view import View

NETWORKS = {"raise": Network(weights_raise.LAYERS), "exact": Network(weights_exact.LAYERS)}
# Training explores at 1. A lower temperature drops the experiments and still mixes close choices.
TEMPERATURE = 0.3


def choose(sight: Sight[View, Move, Event], rng: Random) -> Move:
    likings = NETWORKS[sight.view.options.bidding].likings(*describe(sight))
    liked = [_liking(likings, move) for move in sight.legal]
    best = max(liked)
    return rng.choices(sight.legal, [exp((liking - best) / TEMPERATURE) for liking in liked])[0]


def _liking(likings: Likings, move: Move) -> float:
    match move:
        case Pick(cards):
            return sum(likings.picking[card] for card in cards)
        case Bid(card) | Guard(card):
            return likings.playing[card]
        case Pass():
            return likings.passing
