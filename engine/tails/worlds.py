"""A whole state that looks the same from a seat, with all that the seat cannot see drawn at random."""

from random import Random

from engine.game import Sight
from engine.tails import cards
from engine.tails.choices import unseen_cards
from engine.tails.events import Event
from engine.tails.moves import Move
from engine.tails.state import Hunt, Player, State
from engine.tails.view import View


def world(sight: Sight[View, Move, Event], rng: Random) -> State:
    view = sight.view
    assert view.own is not None
    taken = {pile.guard for player in view.players for pile in player.piles}
    players = []
    for seat, player in enumerate(view.players):
        hand, guard = view.own.hand, view.own.guard_choice
        if seat != view.own.seat:
            hand = tuple(sorted(rng.sample(unseen_cards(view, seat), player.hand_size)))
            has_chosen = view.phase == "guard" and seat not in view.to_move and not player.piles
            guard = rng.choice([card for card in cards.NUMBERS if card not in taken]) if has_chosen else None
        players.append(Player(player.piles, player.resting, hand, guard))

    shuffled = cards.deal(view.options, rng)
    seen = (*view.iguana_gone, view.iguana)
    deal = cards.Deal((*seen, *(card for card in shuffled.iguana if card not in seen)), shuffled.trickster)
    drawn = {*view.reserve, *(bid.card for bid in view.bids if bid.seat is None)}
    deck = tuple(card for first in shuffled.trickster[:1] for card in first if card not in drawn)
    hunt = Hunt(view.opening, view.bids, view.quiet_laps, view.reserve, deck)
    return State(view.options, deal, tuple(players), view.phase, view.to_move, hunt, view.round, view.leader)
