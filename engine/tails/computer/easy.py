"""A beginner: picks playable cards and bids whenever it can, but counts nothing and often misses a theft."""

from random import Random

from engine.game import Sight
from engine.tails.cards import Card
from engine.tails.computer.liking import best_liked, looks_playable
from engine.tails.events import Event
from engine.tails.moves import Move
from engine.tails.view import View


def choose(sight: Sight[View, Move, Event], rng: Random) -> Move:
    view = sight.view
    assert view.own is not None
    steals = view.own.steals
    notices_thefts = rng.random() < 0.3

    def liking(card: Card) -> float:
        appeal = 2 if notices_thefts and steals[card] else 1
        return appeal * looks_playable(view, card) * rng.uniform(0.3, 1)

    return best_liked(sight, liking, rng)
