"""How everybody plays on in a play-out: much as `normal` does, and rivals now and then on a whim."""

from functools import cache

import numpy as np

from engine.game import Seat
from engine.tails.cards import HAND_SIZE, JOKER, NUMBERS, OPOSSUMS, ROUNDS, Bidding
from engine.tails.coach.tables import BIT, Tables
from engine.trials import Array

WHIMS = 0.12
"""How often a rival picks at random, so that every hand that fits the view turns up in some world."""
CARDS = np.arange(len(OPOSSUMS), dtype=np.int32)[:, None]
CARD_BITS = BIT[: len(OPOSSUMS), None]
CARD_OF_BIT = np.zeros(1 << len(OPOSSUMS), np.int16)
CARD_OF_BIT[CARD_BITS] = CARDS


class Players:
    def __init__(self, tables: Tables, viewer: Seat) -> None:
        self.tables, self.viewer = tables, viewer
        self.hands = np.zeros((HAND_SIZE, *tables.guards.shape), np.int16)
        """One card's bit in each place, the best liked first."""

    def pick(self, among: Array, doubted: Array | None = None) -> None:
        """`doubted` are cards that a seat probably does not hold."""
        worlds, seats = self.tables.worlds, len(self.tables.seats)
        is_steady = worlds.fractions(seats, 1) >= WHIMS
        is_steady[self.viewer] = True
        liking = self._likings()
        if doubted is not None:
            liking >>= 3 * (doubted[:, None] & CARD_BITS > 0)
        liking *= is_steady
        liking += 1
        liking *= worlds.by_world(worlds.rng.integers(128, 384, (seats, len(CARDS), worlds.count), np.int16))
        # The card rides in the low bits, so that the greatest liking names it.
        liking <<= 4
        liking += CARDS
        left = among.copy()
        for place in self.hands:
            best = (liking * (left[:, None] & CARD_BITS > 0)).max(1)
            place[:] = (1 << (best & 15)) & left
            left ^= place

    def bids(self, seat: Seat, has_turn: Array) -> tuple[Array, Array]:
        tables = self.tables
        first, second, third = self.hands[:, seat] & (tables.fits & ~tables.spent[seat])
        best = first + (first == 0) * (second + (second == 0) * third)
        games = np.flatnonzero(has_turn & (best > 0))
        if len(games) and tables.options.bidding == "exact":
            games = games[~self._invites_theft(seat, games)]
        return games, CARD_OF_BIT.take(best[games])

    def _likings(self) -> Array:
        tables = self.tables
        piles, scores = tables.piles[:, : len(CARDS)], tables.scores
        steals = piles.sum(0, dtype=np.int16) - piles
        leaders = piles * (scores == scores.max(0))[:, None]
        gain = 2 * (tables.prize + steals) + leaders.sum(0, dtype=np.int16) - leaders
        if tables.round == ROUNDS:
            is_enough = scores[:, None] + tables.prize + steals >= (scores[:, None] - piles).max(0)
            gain >>= 3 * ~is_enough
        reach = _reach(tables.options.bidding, len(scores))
        liking: Array = gain * reach.take(tables.iguana[tables.round - 1], 1)
        if tables.options.joker == "number":
            liking[:, JOKER] = liking[:, 1:].sum(1, dtype=np.int32) // 4
        elif tables.round == ROUNDS - 1:
            # It is kept for the last round, when it steals all that jokers have won.
            liking[:, JOKER] = 0
        return liking

    def _invites_theft(self, seat: Seat, games: Array) -> Array:
        """A bid opens the way to the next number, and the seat's own bonfire may lie under it."""
        tables = self.tables
        needed, own = tables.needed[games], tables.piles[seat]
        at_stake = own[tables.above.take(needed), games]
        invites: Array = at_stake > tables.prize[games]
        if len(games := games[invites]):
            offered, lost = tables.under(needed[invites], games), tables.under(tables.number[games], games)
            passes = at_stake[invites] > tables.prize[games] + offered.sum(0) - offered[seat] + lost[seat]
            if tables.round == ROUNDS:
                won = (tables.bidder[games] == tables.seats) * (tables.prize[games] + lost.sum(0))
                final = tables.piles[..., games].sum(1) - lost + won
                passes &= final[seat] == final.max(0)
            invites[invites.copy()] = passes
        return invites


@cache
def _reach(bidding: Bidding, seats: int) -> Array:
    """By card and opening number: how likely the card is to be bid and to stand, out of 100."""
    reach = np.full((len(OPOSSUMS), len(OPOSSUMS)), 300, np.int32)
    for card in NUMBERS:
        for opening in NUMBERS:
            if bidding == "exact":
                reach[card, opening] = 100 * 0.85 ** ((card - opening) % len(NUMBERS))
            else:
                answers = 0.8 * (seats - 1) * (len(OPOSSUMS) - card)
                reach[card, opening] = (300 if card >= opening else 60) / (3 + answers)
    return reach
