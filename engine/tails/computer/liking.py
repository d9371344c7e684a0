"""For players who go by rules of thumb: from a liking for each card to a move."""

from collections.abc import Callable
from random import Random

from engine.game import Sight
from engine.tails.cards import JOKER, Card
from engine.tails.events import Event
from engine.tails.moves import Bid, Move, Pick
from engine.tails.view import View


def looks_playable(view: View, card: Card) -> float:
    if card == JOKER:
        return 1
    if view.options.bidding == "exact":
        return 0.85 ** ((card - view.needed) % 9)
    return 1 if card >= view.needed else 0.2


def best_liked(sight: Sight[View, Move, Event], liking: Callable[[Card], float], rng: Random) -> Move:
    """Pick or bid the best-liked cards. Any guard will do."""
    own = sight.view.own
    assert own is not None
    if sight.view.phase == "pick":
        return Pick(tuple(sorted(own.available, key=liking, reverse=True)[: own.pick_size]))
    if bids := [move for move in sight.legal if isinstance(move, Bid)]:
        return max(bids, key=lambda bid: liking(bid.card))
    return rng.choice(sight.legal)
