"""The `hard` player: a network that `benchmarks/training/tails.py` taught by self-play."""

from math import exp
from random import Random

from engine.game import Sight
from engine.tails.choices import forced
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
    if _passing_wins(sight.view):
        return Pass()
    likings = NETWORKS[sight.view.options.bidding].likings(*describe(sight))
    liked = [_liking(likings, move) for move in sight.legal]
    best = max(liked)
    return rng.choices(sight.legal, [exp((liking - best) / TEMPERATURE) for liking in liked])[0]


def _passing_wins(view: View) -> bool:
    """A last prize can tempt the network from a sure win: nobody else can bid, and we stay ahead."""
    standing = view.standing
    if view.round < view.rounds or view.own is None or standing is None or view.options.trickster:
        return False
    others = [seat for seat in range(len(view.players)) if seat != view.own.seat]
    if any(forced(view, seat) is None for seat in others if seat != standing.seat):
        return False
    kept = [sum(pile.flames for pile in p.piles if pile.guard != standing.card) for p in view.players]
    haul = view.prize + sum(player.flames for player in view.players) - sum(kept)
    return all(kept[view.own.seat] > kept[seat] + haul * (seat == standing.seat) for seat in others)


def _liking(likings: Likings, move: Move) -> float:
    match move:
        case Pick(cards):
            return sum(likings.picking[card] for card in cards)
        case Bid(card) | Guard(card):
            return likings.playing[card]
        case Pass():
            return likings.passing
