"""From a seat's sight to the end of the game: the secrets are drawn, the move is made, and all play on."""

import numpy as np

from engine.game import Seat, Sight
from engine.tails.bidding import bid_fault
from engine.tails.cards import NUMBERS, OPOSSUMS, ROUNDS
from engine.tails.choices import unseen_cards
from engine.tails.coach.players import Players
from engine.tails.coach.tables import NO_NUMBER, Tables, bits
from engine.tails.events import BidMade, Event, OpeningMoved, Passed, RoundBegan
from engine.tails.moves import Bid, Guard, Move, Pick
from engine.tails.view import View
from engine.trials import Array, Trial, Worlds


def play_out(sight: Sight[View, Move, Event], worlds: Worlds[Move]) -> list[Trial[Move]]:
    """The tallies are of this round or the next. `loses_it`: what the seat wins now is stolen later."""
    assert sight.view.own is not None
    seat, tables = sight.view.own.seat, Tables(sight.view, worlds)
    players = Players(tables, seat)
    if sight.view.phase == "hunt":
        _draw_hands(sight, players)
        _hunt_on(players, worlds.by_move([m.card if isinstance(m, Bid) else NO_NUMBER for m in worlds.moves]))
    else:
        _begin_with(sight.view, players, worlds)
        tables.hunt(players.bids)
    before, wins, won_as = tables.scores, tables.bidder == seat, tables.number
    tallies = {f"wins_with_{card}": wins & (tables.card == card) for card in OPOSSUMS}
    tallies |= {f"bids_{card}": tables.spent[seat] >> card & 1 for card in OPOSSUMS}
    tables.clean_up()
    changes, is_stolen = tables.scores - before, np.zeros_like(wins)

    while tables.round < ROUNDS:
        tables.begin_round()
        players.pick(tables.available)
        tables.hunt(players.bids)
        is_stolen |= (tables.number == won_as) & (tables.bidder != seat)
        tables.clean_up()
        if tables.round == sight.view.round + 1:
            is_robbed = tables.scores[seat] < before[seat] + changes[seat]
            tallies |= {"wins_next": tables.bidder == seat, "robbed_next": is_robbed}
    tallies |= {"wins": wins, "gain": changes[seat] * wins, "robbed": changes[seat] < 0}
    tallies |= {"feeds": changes.max(0) * ~wins, "loses_it": wins & is_stolen}
    return worlds.trials(tables.win_shares(seat), tallies)


def _begin_with(view: View, players: Players, worlds: Worlds[Move]) -> None:
    tables = players.tables
    if view.phase == "guard":
        own = worlds.by_move([move.card for move in worlds.moves if isinstance(move, Guard)])
        taken = {pile.guard for player in view.players for pile in player.piles}
        spare, *free = worlds.shuffled([card for card in NUMBERS if card not in taken])
        for seat, player in enumerate(view.players):
            if seat == players.viewer:
                tables.guard(seat, own)
            elif not player.piles:
                cards = free.pop()
                tables.guard(seat, np.where(cards == own, spare, cards))
        tables.round = 0
        tables.begin_round()
    among = tables.available
    if view.phase == "pick":
        among[players.viewer] = worlds.by_move([bits(m.cards) for m in worlds.moves if isinstance(m, Pick)])
    players.pick(among)


def _draw_hands(sight: Sight[View, Move, Event], players: Players) -> None:
    """Rivals hold what they would be likely to pick, and seldom a card that they let pass."""
    view, among = sight.view, players.tables.available
    assert view.own is not None
    among[players.viewer] = bits(view.own.hand)
    players.pick(among, players.tables.worlds.known(_let_pass(sight)))
    for seat, player in enumerate(view.players):
        players.hands[player.hand_size :, seat] = 0
        hand = players.hands[:, seat].sum(0)
        fits = (np.bitwise_count(hand) == player.hand_size) & (hand & ~bits(unseen_cards(view, seat)) == 0)
        assert fits.all(), "a world does not fit the view"


def _let_pass(sight: Sight[View, Move, Event]) -> list[int]:
    """For each rival, the cards that would have fitted when they passed in this round."""
    view, cards = sight.view, [0] * len(sight.view.players)
    assert view.own is not None
    began = max((i for i, event in enumerate(sight.events) if isinstance(event, RoundBegan)), default=0)
    opening, standing = view.iguana, None
    for event in sight.events[began:]:
        if isinstance(event, BidMade):
            standing = event
        elif isinstance(event, OpeningMoved):
            opening = event.opening
        elif isinstance(event, Passed) and event.seat != view.own.seat:
            fitting = (c for c in OPOSSUMS if not bid_fault(view.options, opening, standing, c))
            cards[event.seat] |= bits(fitting)
    return cards


def _hunt_on(players: Players, cards: Array) -> None:
    """The first turn is the viewer's, who bids these cards or passes."""
    bidding = np.flatnonzero(cards != NO_NUMBER)
    first_turn = [(bidding, cards[bidding])]

    def bids(seat: Seat, has_turn: Array) -> tuple[Array, Array]:
        return first_turn.pop() if first_turn else players.bids(seat, has_turn)

    players.tables.hunt(bids, players.viewer)
