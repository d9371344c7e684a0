"""How everybody plays on in a play-out: much as `normal` does, but rivals are less easy to foresee."""

from functools import cache

import numpy as np

from engine.game import Seat
from engine.tails.cards import HAND_SIZE, JOKER, NUMBERS, OPOSSUMS, ROUNDS, Bidding
from engine.tails.coach.tables import BIT, Tables, bits
from engine.trials import Array

WHIMS = 0.25
"""How often a rival picks at random, so that every hand that fits the view turns up in some world."""
CHOOSY = 0.25
"""With `exact`, how often a rival bids only to steal or to save a bonfire."""
CARDS = np.arange(len(OPOSSUMS), dtype=np.uint16)[:, None]
CARD_BITS = BIT[: len(OPOSSUMS), None]
CARD_OF_BIT = np.zeros(1 << len(OPOSSUMS), np.int16)
CARD_OF_BIT[CARD_BITS] = CARDS
ABOVE, BELOW = np.roll(NUMBERS, -1), np.roll(NUMBERS, 1)
KEENEST = 1023
"""Times the noise, a liking must fit 16 bits."""


class Players:
    def __init__(self, tables: Tables, viewer: Seat) -> None:
        self.tables, self.viewer = tables, viewer
        self.hands = np.zeros((HAND_SIZE, *tables.guards.shape), np.int16)
        """One card's bit in each place, the best liked first."""
        self._bids_number = self._bids_joker = np.full_like(tables.guards, bits(OPOSSUMS))
        """When these are needed."""

    def pick(self, among: Array, doubted: Array | None = None) -> None:
        """`doubted` are cards that a seat probably does not hold."""
        tables, worlds, seats = self.tables, self.tables.worlds, len(self.tables.seats)
        piles, scores = tables.piles[:, : len(CARDS)], tables.scores
        steals = piles.sum(0, dtype=np.int16) - piles
        liking = self._likings(piles, steals, scores)
        if doubted is not None:
            liking >>= np.int16(3) * (doubted[:, None] & CARD_BITS > 0)
        has_whim = worlds.fractions(seats, 1) < WHIMS
        has_whim[self.viewer] = False
        np.maximum(liking, 1 + has_whim * np.int16(KEENEST), out=liking)
        keys = np.minimum(liking, KEENEST).view(np.uint16)
        keys *= worlds.by_world(worlds.rng.integers(21, 64, (seats, len(CARDS), worlds.count), np.uint16))
        # The card rides in the low bits, so that the greatest key names it.
        keys &= 0xFFF0
        keys |= CARDS
        keys *= among[:, None] & CARD_BITS > 0
        for place in self.hands:
            best = keys.max(1)
            place[:] = (1 << (best & 15)) * (best > 0)
            keys *= keys != best[:, None]
        if tables.options.bidding == "exact":
            self._plan_bids(piles, steals, scores)

    def bids(self, seat: Seat, has_turn: Array) -> tuple[Array, Array]:
        fits = self.tables.fits
        wanted = fits & (self._bids_number[seat] | (fits & self._bids_joker[seat] > 0))
        first, second, third = self.hands[:, seat] & (wanted & ~self.tables.spent[seat])
        best = first + (first == 0) * (second + (second == 0) * third)
        (games,) = (has_turn & (best > 0)).nonzero()
        return games, CARD_OF_BIT.take(best.take(games))

    def _likings(self, piles: Array, steals: Array, scores: Array) -> Array:
        tables = self.tables
        leaders = piles * (scores == scores.max(0))[:, None]
        gain = 2 * (tables.prize + steals) + leaders.sum(0, dtype=np.int16) - leaders
        if tables.round == ROUNDS:
            is_short = scores[:, None] + tables.prize + steals < (scores[:, None] - piles).max(0)
            gain -= is_short * (gain - gain // 8 - 1)
        reach = _reach(tables.options.bidding, len(scores))
        liking: Array = gain * reach.take(tables.iguana[tables.round - 1], 1) >> 2
        if tables.options.joker == "number":
            liking[:, JOKER] = liking[:, 1:].sum(1, dtype=np.int16) >> 2
        elif tables.round == ROUNDS - 1:
            # It is kept for the last round, when it steals all that jokers have won.
            liking[:, JOKER] = 0
        return liking

    def _plan_bids(self, piles: Array, steals: Array, scores: Array) -> None:
        """A bid outbids the number below, and opens the way to the one above: one's bonfire may lie there."""
        tables = self.tables
        gain = steals[:, 1:] + piles[:, BELOW]
        is_safe = piles[:, ABOVE] <= tables.prize + gain
        if tables.round == ROUNDS:
            self._bids_number = self._bids_joker = _as_bits(is_safe | (scores < scores.max(0))[:, None])
            return
        safe, useful = _as_bits(is_safe), _as_bits(gain > 0)
        is_choosy = tables.worlds.fractions(len(scores)) < CHOOSY
        is_choosy[self.viewer] = False
        self._bids_number = safe & ~(is_choosy * ~useful)
        # The viewer keeps a joker for a turn at which it steals or saves.
        is_choosy[self.viewer] = tables.options.joker == "number"
        self._bids_joker = safe & ~(is_choosy * ~useful)


def _as_bits(by_number: Array) -> Array:
    return np.asarray((by_number * CARD_BITS[1:]).sum(1, dtype=np.int16))


@cache
def _reach(bidding: Bidding, seats: int) -> Array:
    """By card and opening number: how likely the card is to be bid and to stand, out of 100."""
    reach = np.full((len(OPOSSUMS), len(OPOSSUMS)), 300, np.int16)
    for card in NUMBERS:
        for opening in NUMBERS:
            if bidding == "exact":
                reach[card, opening] = 100 * 0.85 ** ((card - opening) % len(NUMBERS))
            else:
                answers = 0.8 * (seats - 1) * (len(OPOSSUMS) - card)
                reach[card, opening] = (300 if card >= opening else 60) / (3 + answers)
    return reach
