"""The rules for thousands of games at once. A set of cards is a number, with a bit for each card."""

from collections.abc import Callable, Iterable
from itertools import count

import numpy as np

from engine.game import Seat
from engine.tails.bidding import moved_opening, one_higher, stands_for
from engine.tails.cards import HIGHEST_BID, JOKER, NUMBERS, OPOSSUMS, QUIET_LAPS, Card, flames_on
from engine.tails.moves import Move
from engine.tails.view import View
from engine.trials import Array, Worlds

NOBODY, TRICKSTER = -1, -2
NO_NUMBER = HIGHEST_BID + 1
"""Nothing guards as this, so a hunt without a bid steals nothing."""
VALUES = range(NO_NUMBER + 1)
BIT = 1 << np.arange(len(VALUES), dtype=np.int16)
FLAMES = np.array([flames_on(card) for card in OPOSSUMS], np.int16)

Bids = Callable[[Seat, Array], tuple[Array, Array]]
"""Given a seat and the games in which it has the turn: those in which it bids, and the cards."""


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


class Tables:
    """Arrays are indexed by seat, if they have one, and last by game. They start from a view."""

    def __init__(self, view: View, worlds: Worlds[Move]) -> None:
        self.options, self.worlds, known = view.options, worlds, worlds.known
        self.seats, self.games = (
            np.arange(len(view.players), dtype=np.int16)[:, None],
            np.arange(worlds.games),
        )
        bidding, players = view.options.bidding, view.players
        self.above = np.array([min(one_higher(bidding, value), NO_NUMBER) for value in VALUES], np.int16)
        self._moved = np.array([moved_opening(bidding, value) for value in VALUES], np.int16)
        fitting = [NUMBERS[n - 1 : n if bidding == "exact" else None] for n in VALUES]
        self._fitting = np.array([bits(cards) for cards in fitting], np.int16)

        self.piles = known(
            [[sum(p.flames for p in s.piles if p.number == n) for n in VALUES] for s in players]
        )
        """By the number that steals them."""
        self.guards = known([bits(pile.guard for pile in player.piles) for player in players])
        self._joker_guards_as = known([sum(p.number for p in s.piles if p.guard == JOKER) for s in players])
        self.resting = known([bits(player.resting) for player in players])
        self.leader = known(view.leader)
        seen = (*view.iguana_gone, view.iguana)
        self.iguana = worlds.shuffled([card for card in NUMBERS if card not in seen], seen)
        self._lay_out(view.round, [*(bid.card for bid in view.bids if bid.seat is None), *view.reserve])
        self._resume_hunt(view)

    @property
    def scores(self) -> Array:
        return np.asarray(self.piles.sum(1, dtype=np.int16))

    @property
    def available(self) -> Array:
        return np.asarray(bits(OPOSSUMS) & ~(self.guards | self.resting | self.spent))

    def guard(self, seat: Seat, cards: Array) -> None:
        self.piles[seat, cards, self.games], self.guards[seat] = 1, BIT[cards]

    def begin_round(self) -> None:
        self._lay_out(self.round + 1, [])
        if self.options.trickster:
            self._trickster_draws(self.games)

    def hunt(self, bids: Bids, first: Seat | None = None) -> None:
        """To its end, from the leader or from `first`. All games take each seat's turn together."""
        going = np.ones(len(self.games), bool)
        for turn in count(first or 0):
            seat, following = turn % len(self.seats), (turn + 1) % len(self.seats)
            active = going & (self.leader <= turn) if first is None else going
            games, cards = bids(seat, active)
            if len(games):
                self.spent[seat][games] |= BIT[cards]
                self._stand(games, seat, cards)

            lap_is_over = active & (self.leader == following)
            if self.options.trickster:
                going &= ~(lap_is_over & (self.bidder == TRICKSTER))
                self._trickster_acts(np.flatnonzero(lap_is_over & going))
            going &= self.bidder != following
            if len(quiet := np.flatnonzero(lap_is_over & (self.bidder == NOBODY))):
                self._quiet_laps[quiet] += 1
                self._need(quiet, self._moved[self.needed[quiet]], joker_fits=False)
                going[quiet] = self._quiet_laps[quiet] < QUIET_LAPS
            if not going.any():
                return

    def clean_up(self) -> None:
        won, card = self.bidder == self.seats, BIT[self.card]
        is_won = self.number == np.array(VALUES, np.int16)[:, None]
        stolen = self.piles * is_won
        self.piles -= stolen
        self.piles += (won * (self.prize + stolen.sum((0, 1), dtype=np.int16)))[:, None] * is_won
        robbed = BIT[self.number] | (self._joker_guards_as == self.number) * BIT[JOKER]
        self.guards = self.guards & ~(robbed * ~won) | card * won
        self._joker_guards_as += (won & (self.card == JOKER)) * (self.number - self._joker_guards_as)
        self.resting = self.spent & ~(card * won)
        self.leader += (self.bidder >= 0) * (self.bidder - self.leader)

    def win_shares(self, seat: Seat) -> Array:
        scores = self.scores
        won = scores == scores.max(0)
        return np.asarray(won[seat] / won.sum(0))

    def _lay_out(self, round: int, drawn: list[Card]) -> None:
        known = self.worlds.known
        self.round, self.needed = round, self.iguana[round - 1].copy()
        self.prize, self.fits = FLAMES[self.needed], self._fitting[self.needed]
        self.bidder, self.card, self.number, self._quiet_laps = known([NOBODY, NO_NUMBER, NO_NUMBER, 0])
        self.spent = np.zeros_like(self.guards)
        if self.options.trickster:
            self.deck = self.worlds.shuffled([card for card in OPOSSUMS if card not in drawn], drawn)
            self._drawn, self._height = known([len(drawn), 0])
            # Its bottom is no card, which never fits.
            self._reserve = known([NO_NUMBER] * (len(OPOSSUMS) + 1))

    def _resume_hunt(self, view: View) -> None:
        self._quiet_laps[:] = view.quiet_laps
        for made in view.bids:
            if made.seat is not None:
                self.spent[made.seat] |= BIT[made.card]
        if bid := view.standing:
            self.bidder[:], self.card[:] = TRICKSTER if bid.seat is None else bid.seat, bid.card
            self.number[:] = stands_for(view.options, bid.card, bid.value) or bid.card
        self._need(self.games, np.array(view.needed), joker_fits=bid is not None and bid.card != JOKER)
        for height, card in enumerate(view.reserve, 1):
            self._reserve[height], self._height[:] = card, height

    def _need(self, games: Array, numbers: Array, joker_fits: Array | bool) -> None:
        self.needed[games], self.fits[games] = numbers, self._fitting.take(numbers) | joker_fits

    def _stand(self, games: Array, bidder: int, cards: Array) -> None:
        values = cards + (cards == JOKER) * self.needed[games]
        self._need(games, self.above.take(values), joker_fits=cards != JOKER)
        self.bidder[games], self.card[games] = bidder, cards
        self.number[games] = values if self.options.joker == "number" else cards

    def _trickster_acts(self, games: Array) -> None:
        top = self._reserve[self._height[games], games]
        bids = self.fits[games] & BIT[top] > 0
        self._stand(games[bids], TRICKSTER, top[bids])
        self._height[games[bids]] -= 1
        self._trickster_draws(games[~bids & (self._drawn[games] < len(OPOSSUMS))])

    def _trickster_draws(self, games: Array) -> None:
        self._height[games] += 1
        self._reserve[self._height[games], games] = self.deck[self._drawn[games], games]
        self._drawn[games] += 1
