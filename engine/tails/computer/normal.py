"""A regular: weighs what a card would win, above all from the leader, against the answers to it."""

from random import Random

from engine.game import Sight
from engine.tails.cards import JOKER, Card
from engine.tails.computer.liking import best_liked, looks_playable
from engine.tails.computer.outlook import Outlook
from engine.tails.events import Event
from engine.tails.moves import Move
from engine.tails.view import View


def choose(sight: Sight[View, Move, Event], rng: Random) -> Move:
    view, outlook = sight.view, Outlook(sight.view)

    def liking(card: Card) -> float:
        gain = view.prize + outlook.own.steals[card] + outlook.from_best(card) / 2
        if view.round == view.rounds and outlook.margin(card) < 0:
            gain /= 10
        if card == JOKER:
            # A card that is bid rests or guards, so the joker stays at home just before the last round.
            gain *= 0.01 if view.round == view.rounds - 1 else 3
        if view.options.bidding == "raise":
            gain *= looks_playable(view, card)
        return gain / (3 + outlook.threats(card)) * rng.uniform(0.7, 1.3)

    return best_liked(sight, liking, rng)
