"""Many games of Tails on Fire at once, as arrays: the engine's rules at the speed that training needs."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from benchmarks.training.arrays import Array
from engine.tails.cards import HAND_SIZE, HIGHEST_BID, JOKER, OPOSSUMS, QUIET_LAPS, ROUNDS, Options

Decide = Callable[[Array, Array, Array], Array]
"""Given games, a seat in each and the cards it may use, the actions that those seats take."""

CARDS = np.arange(10)
PASS = 10
NOBODY = -1
TRICKSTER = 6
HANDS = np.array([np.isin(CARDS, hand) for hand in combinations(OPOSSUMS, HAND_SIZE)])
"""The cards of each action of the pick phase."""


class Tables:
    def __init__(self, count: int, seats: int, options: Options, rng: np.random.Generator) -> None:
        self.count, self.seats, self.options, self.rng = count, seats, options, rng
        self.exact = options.bidding == "exact"
        self.joker_is_number = options.joker == "number"
        numbers = np.arange(12)[:, None]
        self.fits = (numbers == CARDS if self.exact else numbers <= CARDS) & (CARDS != JOKER)
        self.iguana = rng.permuted(np.tile(CARDS[1:], (count, 1)), axis=1)
        # Flames by the number that steals them, and for each card the number that it guards as.
        self.piles = np.zeros((count, seats, HIGHEST_BID + 1), np.float32)
        self.guards = np.full((count, seats, 10), NOBODY)
        self.resting = np.zeros((count, seats, 10), bool)
        self.leader = np.zeros(count, int)
        self.bids_made = np.zeros((count, seats, 2), np.float32)
        self.phase = "guard"
        self.begin_round(1)

    def begin_round(self, number: int) -> None:
        self.round = number
        self.needed = self.iguana[:, number - 1].copy()
        self.prize = 2 + (self.needed - 1) % 3
        self.to_come = (self.iguana[:, number:, None] == CARDS).any(1)
        self.hand, self.bid, self.declined = np.zeros((3, *self.resting.shape), bool)
        self.bidder, self.card, self.number = np.full((3, self.count), NOBODY)
        self.quiet_laps, self.drawn, self.height = np.zeros((3, self.count), int)
        self.deck = self.rng.permuted(np.tile(CARDS, (self.count, 1)), axis=1)
        self.reserve = np.full((self.count, 12), NOBODY)

    def play(self, decide: Decide) -> Array:
        """Play every game to its end, and return the scores."""
        self._choose_guards(decide)
        for number in range(1, ROUNDS + 1):
            self.begin_round(number)
            if self.options.trickster:
                self._trickster_draws(np.arange(self.count))
            self._pick(decide)
            self._hunt(decide)
            self._clean_up()
        return np.asarray(self.piles.sum(2))

    def one_higher(self, value: Array) -> Array:
        return value % 9 + 1 if self.exact else value + 1

    def biddable(self, games: Array) -> Array:
        cards: Array = self.fits[self.needed[games]]
        cards[:, JOKER] = self.card[games] > JOKER
        return cards

    def reserve_top(self, games: Array, depth: int = 0) -> Array:
        # Below the bottom card the index wraps round to slots that are never filled.
        return np.asarray(self.reserve[games, self.height[games] - 1 - depth])

    def _choose_guards(self, decide: Decide) -> None:
        while (waiting := ~self.piles.any(2)).any():
            games, seats = np.nonzero(waiting)
            cards = decide(games, seats, (self.guards[games] == NOBODY).all(1) & (CARDS != JOKER))
            _, first = np.unique(games * 10 + cards, return_index=True)
            self.piles[games[first], seats[first], cards[first]] = 1
            self.guards[games[first], seats[first], cards[first]] = cards[first]

    def _pick(self, decide: Decide) -> None:
        self.phase = "pick"
        hand = ~self.resting & (self.guards == NOBODY)
        games, seats = (hand.sum(2) > HAND_SIZE).nonzero()
        hand[games, seats] = HANDS[decide(games, seats, hand[games, seats])]
        self.hand = hand

    def _hunt(self, decide: Decide) -> None:
        self.phase = "hunt"
        turn = self.leader.copy()
        games = np.arange(self.count)
        while len(games):
            # Forced passes run ahead, so that real decisions come in few large batches.
            choosing = []
            while len(games):
                can_bid = (self.hand[games, turn[games]] & self.biddable(games)).any(1)
                choosing.append(games[can_bid])
                games = self._act(games[~can_bid], turn, np.full((~can_bid).sum(), PASS))
            games = np.concatenate(choosing)
            if len(games):
                usable = self.hand[games, turn[games]] & self.biddable(games)
                games = self._act(games, turn, decide(games, turn[games], usable))

    def _act(self, games: Array, turn: Array, actions: Array) -> Array:
        """Play one turn of each game, and return those whose hunt goes on."""
        passing, bidding, cards = games[actions == PASS], games[actions != PASS], actions[actions != PASS]
        self.declined[passing, turn[passing]] |= self.biddable(passing)
        seats = turn[bidding]
        self.hand[bidding, seats, cards] = False
        self.bid[bidding, seats, cards] = True
        self.bids_made[bidding, seats, 0] += 1
        self.bids_made[bidding, seats, 1] += (cards == JOKER) | (cards >= 8)
        self._stand(bidding, seats, cards)

        turn[games] = (turn[games] + 1) % self.seats
        lap_is_over = turn[games] == self.leader[games]
        over = lap_is_over & (self.bidder[games] == TRICKSTER)
        if self.options.trickster:
            self._trickster_acts(games[lap_is_over & ~over])
        quiet = games[lap_is_over & (self.bidder[games] == NOBODY)]
        self.quiet_laps[quiet] += 1
        opening = self.needed[quiet]
        self.needed[quiet] = self.one_higher(opening) if self.exact else np.maximum(1, opening - 1)
        over |= (self.bidder[games] == turn[games]) | (self.quiet_laps[games] == QUIET_LAPS)
        return np.asarray(games[~over])

    def _stand(self, games: Array, seats: Array | int, cards: Array) -> None:
        values = np.where(cards == JOKER, self.needed[games], cards)
        self.needed[games], self.number[games] = (
            self.one_higher(values),
            values if self.joker_is_number else cards,
        )
        self.bidder[games], self.card[games] = seats, cards

    def _trickster_acts(self, games: Array) -> None:
        top = self.reserve_top(games)
        bids = (self.biddable(games) & (top[:, None] == CARDS)).any(1)
        self._stand(games[bids], TRICKSTER, top[bids])
        self.height[games[bids]] -= 1
        self._trickster_draws(games[~bids & (self.drawn[games] < 10)])

    def _trickster_draws(self, games: Array) -> None:
        self.reserve[games, self.height[games]] = self.deck[games, self.drawn[games]]
        self.height[games] += 1
        self.drawn[games] += 1

    def _clean_up(self) -> None:
        (games,) = (self.bidder != NOBODY).nonzero()
        cards, numbers, seats = self.card[games], self.number[games], self.bidder[games]
        flames = self.prize[games] + self.piles[games, :, numbers].sum(1)
        self.piles[games, :, numbers] = 0
        robbed = (np.arange(self.seats) != seats[:, None])[..., None] & (
            self.guards[games] == numbers[:, None, None]
        )
        self.guards[games] = np.where(robbed, NOBODY, self.guards[games])
        games, seats, cards, numbers, flames = (
            each[seats != TRICKSTER] for each in (games, seats, cards, numbers, flames)
        )
        self.piles[games, seats, numbers], self.guards[games, seats, cards] = flames, numbers
        self.leader[games] = seats
        self.bid[games, seats, cards] = False
        self.resting = self.bid
