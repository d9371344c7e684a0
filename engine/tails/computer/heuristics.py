"""The `easy` and `normal` players: rules of thumb that a person could follow."""

from collections.abc import Callable
from random import Random

from engine.game import Sight
from engine.tails.cards import JOKER, Card
from engine.tails.computer.outlook import Outlook
from engine.tails.events import Event
from engine.tails.moves import Bid, Move, Pick
from engine.tails.view import View


def beginner(sight: Sight[View, Move, Event], rng: Random) -> Move:
    """Picks playable cards and bids whenever it can, but counts nothing and often misses a theft."""
    view = sight.view
    assert view.own is not None
    steals = view.own.steals
    notices_thefts = rng.random() < 0.3

    def liking(card: Card) -> float:
        appeal = 2 if notices_thefts and steals[card] else 1
        return appeal * _looks_playable(view, card) * rng.uniform(0.3, 1)

    return best_liked(sight, liking, rng)


def regular(sight: Sight[View, Move, Event], rng: Random) -> Move:
    """Weighs what a card would win, above all from the leader, against the cards that could answer it."""
    view, outlook = sight.view, Outlook(sight.view)

    def liking(card: Card) -> float:
        gain = view.prize + outlook.own.steals[card] + outlook.from_best(card) / 2
        if view.round == view.rounds and outlook.margin(card) < 0:
            gain /= 10
        if card == JOKER:
            # A card that is bid rests or guards, so the joker stays at home just before the last round.
            gain *= 0.01 if view.round == view.rounds - 1 else 3
        if view.options.bidding == "raise":
            gain *= _looks_playable(view, card)
        return gain / (3 + outlook.threats(card)) * rng.uniform(0.7, 1.3)

    return best_liked(sight, liking, rng)


def _looks_playable(view: View, card: Card) -> float:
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
