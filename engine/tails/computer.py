"""A computer player for Tails on Fire: it goes for cards that can be bid and that steal."""

from random import Random

from engine.game import Level, Sight
from engine.tails.cards import JOKER, Card
from engine.tails.events import Event
from engine.tails.moves import Bid, Move, Pass, Pick
from engine.tails.view import View


def choose(sight: Sight[View, Move, Event], level: Level, rng: Random) -> Move:
    view = sight.view
    assert view.own is not None
    steals = view.own.steals

    def reach(card: Card) -> float:
        """Roughly, how likely the card is to be the last one bid."""
        if card == JOKER:
            return 0.7
        if view.options.bidding == "exact":
            return 0.8 ** ((card - view.opening) % 9)
        return card / 9 if card >= view.opening else 0.05

    def worth(card: Card) -> float:
        return reach(card) * (view.prize + steals[card]) * rng.uniform(0.7, 1.3)

    if view.phase == "pick":
        return Pick(tuple(sorted(view.own.available, key=worth, reverse=True)[: view.own.pick_size]))
    if view.phase == "hunt":
        bids = [move for move in sight.legal if isinstance(move, Bid)]
        return max(bids, key=lambda bid: worth(bid.card)) if bids else Pass()
    return rng.choice(sight.legal)
