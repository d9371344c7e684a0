"""A regular: weighs what a card would win, above all from the leader, against the answers to it."""

from random import Random
from statistics import fmean

from msgspec.structs import replace

from engine.game import Sight
from engine.tails.bidding import one_higher
from engine.tails.cards import JOKER, NUMBERS, Card
from engine.tails.computer.liking import best_liked, looks_playable
from engine.tails.computer.outlook import Outlook
from engine.tails.events import Event
from engine.tails.moves import Bid, Move, Pass
from engine.tails.view import View

JOKERS_REACH = 2.0
JOKERS_PRICE = (-6, 14)
"""The flames that a joker must steal or save to be bid before the last round: by whim, between these."""


def choose(sight: Sight[View, Move, Event], rng: Random) -> Move:
    view, outlook = sight.view, Outlook(sight.view)
    if view.options.joker != "own":
        return _with_joker_as_number(sight, outlook, rng)

    def liking(card: Card) -> float:
        gain = _gain(outlook, card)
        if card == JOKER:
            # A card that is bid rests or guards, so the joker stays at home just before the last round.
            gain *= 0.01 if view.round == view.rounds - 1 else 3
        if view.options.bidding == "raise":
            gain *= looks_playable(view, card)
        return gain / (3 + outlook.threats(card)) * rng.uniform(0.7, 1.3)

    return best_liked(sight, liking, rng)


def _with_joker_as_number(sight: Sight[View, Move, Event], outlook: Outlook, rng: Random) -> Move:
    view = sight.view

    def worth(card: Card) -> float:
        if card == JOKER and view.phase == "pick":
            # It fits after any number.
            return JOKERS_REACH * fmean(map(worth, NUMBERS))
        return _gain(outlook, card) * looks_playable(view, card) / (3 + outlook.threats(card))

    if Pass() in sight.legal and _bid_invites_theft(outlook):
        return Pass()
    if Pass() in sight.legal and _saves_joker(outlook, rng):
        sight = replace(sight, legal=[move for move in sight.legal if move != Bid(JOKER)])
    return best_liked(sight, lambda card: worth(card) * rng.uniform(0.7, 1.3), rng)


def _saves_joker(outlook: Outlook, rng: Random) -> bool:
    """With `raise` a joker that wins stays on guard for long, and it is the only answer to a 9."""
    view, number = outlook.view, outlook.standing_number
    if view.options.bidding != "raise" or view.round == view.rounds or number is None:
        return False
    return outlook.own.steals[JOKER] + outlook.piles[0][number] < rng.uniform(*JOKERS_PRICE)


def _gain(outlook: Outlook, card: Card) -> float:
    view = outlook.view
    gain = view.prize + outlook.own.steals[card] + outlook.from_best(card) / 2
    return gain / 10 if view.round == view.rounds and outlook.margin(card) < 0 else gain


def _bid_invites_theft(outlook: Outlook) -> bool:
    """With `exact`, a bid opens the way to the next number, and one's own bonfire may lie under it."""
    view, guarded = outlook.view, outlook.piles[0]
    if view.options.bidding != "exact" or (view.round == view.rounds and outlook.margin_if_passed() <= 0):
        return False
    at_stake = guarded[one_higher("exact", view.needed)] * bool(outlook.threats(view.needed))
    saved = guarded[outlook.standing_number or JOKER]
    return at_stake > view.prize + outlook.own.steals[view.needed] + saved
