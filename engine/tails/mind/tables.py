"""The rules of Tails on Fire over arrays. A test holds them equal to the engine's."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.game import Seat
from engine.mind.tables import Array, Seen, Tables, Turns
from engine.tails.bidding import moved_opening, one_higher, stands_for
from engine.tails.cards import (
    HAND_SIZE,
    JOKER,
    NUMBERS,
    QUIET_LAPS,
    ROUNDS,
    STARTING_FLAMES,
    Bidding,
    Deal,
    Options,
    flames_on,
)
from engine.tails.mind import features
from engine.tails.mind.cards import (
    ACTIONS,
    ALL,
    CARDS_OF,
    FIRST_PICK,
    IN_SLOT,
    KINDS,
    NO_NUMBER,
    PARTS,
    PASS,
    POSSIBLE,
    TURNED,
    VALUES,
    bits,
)
from engine.tails.moves import Move, Pass, Pick
from engine.tails.state import Phase
from engine.tails.view import View

NOBODY, TRICKSTER = -1, -2
_ACTIONS = np.arange(ACTIONS)
_OF_PHASE = {"guard": _ACTIONS < PASS, "pick": _ACTIONS >= FIRST_PICK, "hunt": _ACTIONS <= PASS}
_POSSIBLE_IN = {phase: POSSIBLE & actions for phase, actions in _OF_PHASE.items()}
_ACTION_USING = [{cards: action for action, cards in enumerate(row)} for row in CARDS_OF.tolist()]


@cache
def _ladder(bidding: Bidding) -> Array:
    """By number: the one above it, the opening number after it, and the cards that reach it."""
    return np.array(
        [
            [min(one_higher(bidding, value), NO_NUMBER) for value in VALUES],
            [moved_opening(bidding, value) for value in VALUES],
            [bits(NUMBERS[value - 1 : value if bidding == "exact" else None]) for value in VALUES],
        ]
    )


class Hunt(NamedTuple):
    """How it ended. The first three are by seat too."""

    won: Array
    change: Array
    """In flames."""
    bid: Array
    number: Array
    card: Array


class TailsTables(Tables[Options, Deal, View, Move]):
    PARTS = PARTS
    last_hunt: Hunt

    def __init__(self, options: Options, seats: int, count: int) -> None:
        super().__init__(options, seats, count)
        self.phase: Phase = "guard"
        self._above, self._moved, self._reaching = _ladder(options.bidding)
        self.piles = np.zeros((count, seats, len(VALUES)), "f")
        """Flames, by the number that steals them."""
        self.guards, self.resting, self.spent, self.hand, self._joker_as = np.zeros((5, count, seats), int)
        self.leader, self.turn, self.needed, self.fits, self.prize, self.to_come = np.zeros((6, count), int)
        self.bidder, self.card, self.number, self.quiet_laps = np.zeros((4, count), int)
        """The standing bid, and the number as which it would steal."""
        self.hunting = np.zeros(count, bool)
        self.iguana = np.zeros((count, ROUNDS), int)
        self.trickster_decks = np.zeros((count, ROUNDS * options.trickster, KINDS), int)
        # Its bottom is no card, which never fits.
        self.reserve = np.full((count, KINDS + 1), NO_NUMBER)
        self.height, self._drawn = np.zeros((2, count), int)

    def start(self, deals: Sequence[Deal]) -> None:
        self.iguana[:] = [deal.iguana for deal in deals]
        if self.options.trickster:
            self.trickster_decks[:] = [deal.trickster for deal in deals]
        self._turn_up_iguana()

    def _resume(self, view: View) -> None:
        self.phase, self.round, self.leader[:] = view.phase, view.round, view.leader
        self.iguana[:, : view.round] = (*view.iguana_gone, view.iguana)
        self._turn_up_iguana()
        for seat, player in enumerate(view.players):
            for pile in player.piles:
                self.piles[:, seat, pile.number] += pile.flames
                if pile.guard == JOKER:
                    self._joker_as[:, seat] = pile.number
        self.guards[:] = [bits(pile.guard for pile in player.piles) for player in view.players]
        self.resting[:] = [bits(player.resting) for player in view.players]
        self.spent[:] = [bits(b.card for b in view.bids if b.seat == seat) for seat in range(self.seats)]
        self.reserve[:, 1 : len(view.reserve) + 1], self.height[:] = view.reserve, len(view.reserve)
        self._drawn[:] = len(view.reserve) + sum(bid.seat is None for bid in view.bids)
        self.quiet_laps[:] = view.quiet_laps
        self._need(slice(None), view.needed, self._joker_follows(view.standing.card) if view.standing else 0)
        if bid := view.standing:
            self.bidder[:], self.card[:] = TRICKSTER if bid.seat is None else bid.seat, bid.card
            self.number[:] = stands_for(self.options, bid.card, bid.value) or bid.card
        if view.phase == "hunt" and view.own:
            self.hunting[:], self.turn[:] = True, view.to_move[0]
            self.hand[:, view.own.seat] = bits(view.own.hand)

    @property
    def scores(self) -> Array:
        return np.asarray(self.piles.sum(2))

    @property
    def playing(self) -> Array:
        return np.full((self.count, self.seats), self.phase != "over")

    def available(self, where: tuple[Array, Array] | slice = slice(None)) -> Array:
        """Neither guarding nor resting."""
        return np.asarray(ALL & ~(self.guards[where] | self.resting[where]))

    def ring(self, games: Array) -> Array:
        """How far it is turned."""
        return self.needed[games] - 1 if self.options.bidding == "exact" else np.zeros_like(games)

    def usable(self, turns: Turns) -> Array:
        if self.phase == "hunt":
            return np.asarray(self.hand[turns] & self.fits[turns.games])
        if self.phase == "pick":
            return self.available(turns)
        return np.asarray(bits(NUMBERS) & ~self.guards[turns.games].sum(1))

    def turns(self) -> Turns:
        if self.phase == "guard":
            return Turns(*np.nonzero(self.guards == 0))
        if self.phase == "pick":
            return Turns(*np.nonzero(np.bitwise_count(self.available()) >= HAND_SIZE))
        games = np.flatnonzero(self.hunting)
        return Turns(games, self.turn[games])

    def allowed(self, turns: Turns) -> Array:
        return np.asarray(_POSSIBLE_IN[self.phase][TURNED[self.ring(turns.games), self.usable(turns)]])

    def observe(self, turns: Turns) -> Seen:
        return features.observe(self, turns)

    def actions_of(self, moves: Sequence[Move], seat: Seat, game: int = 0) -> list[int]:
        using = _ACTION_USING[self.ring(np.array([game]))[0]]
        return [using[_cards_of(move)] for move in moves]

    def play(self, turns: Turns, actions: Array) -> None:
        ring = self.ring(turns.games)
        if self.phase == "guard":
            self._show_guards(turns, IN_SLOT[ring, actions])
        elif self.phase == "pick":
            # Whoever has too few cards to be asked takes them all.
            self.hand = self.available()
            self.hand[turns] = CARDS_OF[ring, actions]
            self.begin_hunt()
        else:
            bids = actions != PASS
            bidders, cards = turns.only(bids), IN_SLOT[ring[bids], actions[bids]]
            self.hand[bidders] &= ~(1 << cards)
            self.spent[bidders] |= 1 << cards
            self._stand(bidders.games, bidders.seats, cards)
            self._pass_turn_on(turns.games)
            if not self.hunting.any():
                self._clean_up()

    def begin_hunt(self) -> None:
        self.phase, self.turn, self.hunting[:] = "hunt", self.leader.copy(), True

    def merits(self) -> Array:
        return self.scores

    def rewards(self) -> Array:
        scores = self.scores
        won = scores == scores.max(1, keepdims=True)
        return np.asarray(won / won.sum(1, keepdims=True))

    def _show_guards(self, turns: Turns, cards: Array) -> None:
        for seat in range(self.seats):
            keeps = (turns.seats == seat) & (self.guards[turns.games].sum(1) >> cards & 1 == 0)
            self.guards[turns.only(keeps)] = 1 << cards[keeps]
            self.piles[turns.games[keeps], seat, cards[keeps]] = STARTING_FLAMES
        if self.guards.all():
            self._begin_round(1)

    def _begin_round(self, round: int) -> None:
        self.phase, self.round = "pick", round
        self._turn_up_iguana()
        if self.options.trickster:
            self._trickster_draws(np.arange(self.count))

    def _turn_up_iguana(self) -> None:
        self._need(slice(None), self.iguana[:, self.round - 1], 0)
        self.prize = np.asarray(flames_on(self.needed))  # type: ignore[arg-type]
        self.to_come = bits(NUMBERS) - (1 << self.iguana[:, : self.round]).sum(1)
        self.bidder[:], self.card[:], self.number[:] = NOBODY, NO_NUMBER, NO_NUMBER
        self.quiet_laps[:] = self.height[:] = self._drawn[:] = self.spent[:] = 0

    def _need(self, games: Array | slice, numbers: Array | int, joker_fits: Array | int) -> None:
        self.needed[games], self.fits[games] = numbers, self._reaching[numbers] | joker_fits

    def _joker_follows(self, cards: Array | int) -> Array | int:
        return (cards != JOKER) | (self.options.joker == "chain")

    def _stand(self, games: Array, bidders: Array | int, cards: Array) -> None:
        values = np.where(cards == JOKER, self.needed[games], cards)
        self._need(games, self._above[values], self._joker_follows(cards))
        self.bidder[games], self.card[games] = bidders, cards
        self.number[games] = cards if self.options.joker == "own" else values

    def _pass_turn_on(self, games: Array) -> None:
        self.turn[games] = (self.turn[games] + 1) % self.seats
        lapped = games[self.turn[games] == self.leader[games]]
        if self.options.trickster:
            self.hunting[lapped] = goes_on = self.bidder[lapped] != TRICKSTER
            self._trickster_acts(lapped[goes_on])
        self.hunting &= self.bidder != self.turn
        if len(quiet := lapped[self.bidder[lapped] == NOBODY]):
            self.quiet_laps[quiet] += 1
            self._need(quiet, self._moved[self.needed[quiet]], 0)
            self.hunting[quiet] = self.quiet_laps[quiet] < QUIET_LAPS

    def _trickster_acts(self, games: Array) -> None:
        top = self.reserve[games, self.height[games]]
        bids = self.fits[games] >> top & 1 > 0
        self._stand(games[bids], TRICKSTER, top[bids])
        self.height[games[bids]] -= 1
        self._trickster_draws(games[~bids & (self._drawn[games] < KINDS)])

    def _trickster_draws(self, games: Array) -> None:
        self.height[games] += 1
        drawn = self.trickster_decks[games, self.round - 1, self._drawn[games]]
        self.reserve[games, self.height[games]] = drawn
        self._drawn[games] += 1

    def _clean_up(self) -> None:
        games, number = np.arange(self.count), self.number[:, None]
        won = self.bidder[:, None] == np.arange(self.seats)
        under = self.piles[games, :, self.number]
        after = won * (self.prize + under.sum(1))[:, None]
        self.piles[games, :, self.number] = after
        self.last_hunt = Hunt(won, after - under, self.spent.copy(), self.number.copy(), self.card.copy())

        card = won * (1 << self.card[:, None])
        robbed = 1 << number | (self._joker_as == number)
        self.guards = self.guards & ~(robbed * ~won) | card
        self._joker_as = np.where(card == 1 << JOKER, number, self._joker_as)
        self.resting = self.spent & ~card
        self.leader = np.where(self.bidder >= 0, self.bidder, self.leader)
        if self.round < ROUNDS:
            self._begin_round(self.round + 1)
        else:
            self.phase = "over"


def _cards_of(move: Move) -> int:
    return 0 if isinstance(move, Pass) else bits(move.cards) if isinstance(move, Pick) else 1 << move.card
