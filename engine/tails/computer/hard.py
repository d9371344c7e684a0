"""The `hard` player: a network that `benchmarks/training/tails.py` taught by self-play."""

from math import exp
from random import Random

from engine.game import Sight
from engine.tails.cards import Options
from engine.tails.choices import forced
from engine.tails.computer import weights_exact, weights_exact_number, weights_raise, weights_raise_number
from engine.tails.computer.features import describe
from engine.tails.computer.network import Likings, Network, Weights, likings_of
from engine.tails.computer.outlook import Outlook
from engine.tails.events import Event
from engine.tails.moves import Move, Pass, Pick
from engine.tails.view import View

NETWORKS = {"raise": Network(weights_raise.LAYERS), "exact": Network(weights_exact.LAYERS)}
NUMBER_NETWORKS = {
    "raise": Network(weights_raise_number.LAYERS),
    "exact": Network(weights_exact_number.LAYERS),
}
"""For `joker: number`."""
# Training explores at 1. A lower temperature drops the experiments and still mixes close choices.
TEMPERATURE = 0.3
CLUB_TEMPERATURE = 0.7
"""Under Club, a rival who can foresee a pick can answer it."""


def choose(sight: Sight[View, Move, Event], rng: Random) -> Move:
    return choose_by(*mind(sight.view.options), sight, rng)


def mind(options: Options) -> tuple[Weights, float]:
    """The network and the temperature for these rules."""
    if options.joker == "own":
        return NETWORKS[options.bidding].weights, TEMPERATURE
    return NUMBER_NETWORKS[
        options.bidding
    ].weights, CLUB_TEMPERATURE if options.bidding == "exact" else TEMPERATURE


def choose_by(weights: Weights, temperature: float, sight: Sight[View, Move, Event], rng: Random) -> Move:
    if _passing_wins(sight.view) and Pass() in sight.legal:
        return Pass()
    likings = likings_of(weights, *describe(sight))
    liked = [_liking(likings, move) for move in sight.legal]
    best = max(liked)
    return rng.choices(sight.legal, [exp((liking - best) / temperature) for liking in liked])[0]


def _passing_wins(view: View) -> bool:
    """A last prize can tempt the network from a sure win: nobody else can bid, and we stay ahead."""
    standing = view.standing
    if view.round < view.rounds or view.own is None or standing is None or view.options.trickster:
        return False
    others = [seat for seat in range(len(view.players)) if seat != view.own.seat]
    if any(forced(view, seat) is None for seat in others if seat != standing.seat):
        return False
    return Outlook(view).margin_if_passed() > 0


def _liking(likings: Likings, move: Move) -> float:
    if isinstance(move, Pick):
        return sum(map(likings.picking.__getitem__, move.cards))
    return likings.passing if isinstance(move, Pass) else likings.playing[move.card]
