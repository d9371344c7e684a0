"""The rules for thousands of games at once."""

import numpy as np

from engine.cold.cards import FREEZE_LIMIT, ROUNDS, ROW_SIZE
from engine.cold.computer.reading import ColdSight, Memory
from engine.cold.moves import Move
from engine.cold.worlds import cards_to_come
from engine.game import Seat
from engine.trials import Array, Worlds

VALUES = np.array([20, 10, 5], np.int16)[:, None]


def total(array: Array) -> Array:
    """Over the first axis, in small numbers, which are quicker."""
    return np.asarray(array.sum(0, dtype=np.int16))


class Tables:
    """Arrays are indexed by seat, if they have one, and last by game. They start from what is public."""

    def __init__(self, sight: ColdSight, worlds: Worlds[Move]) -> None:
        view, known = sight.view, worlds.known
        self.options, self.worlds, self.round = view.options, worlds, view.round
        self.seats = np.arange(len(view.players), dtype=np.int16)[:, None]
        self.points = known([player.points for player in view.players])
        self.freezes = known([player.freezes for player in view.players])
        self.attacks_shown = known([player.attacks_shown for player in view.players])
        self.blanks_shown = known([player.blanks_shown for player in view.players])
        memory = Memory(sight.events, len(view.players))
        records = [memory.record(seat) for seat in range(len(view.players))]
        self.stood, self.fled = known([[each.stood for each in records], [each.fled for each in records]])
        self.steward = known(view.steward)
        """It may be out: the order of sharing is the same as if the card had passed on."""
        self.row = known([sum(card >= value for card in view.row) for value in VALUES[:, 0]])
        """How many of its cards are worth at least each of the values."""
        self.deck = worlds.shuffled(cards_to_come(sight))
        self._count_survivors()

    def begin_round(self) -> None:
        dealt, self.deck = self.deck[:ROW_SIZE], self.deck[ROW_SIZE:]
        self.row = self.row * (self.options.sharing == "all") + total(dealt[:, None] >= VALUES)
        self.round += 1

    def wands(self, targets: Array) -> Array:
        """By who aims, and at whom."""
        return np.asarray((targets[:, None] == self.seats) & self.playing[:, None])

    def duel(self, wands: Array, attacks: Array, surrenders: Array) -> Array:
        """Returns who has a share."""
        wasted, aimed_at = (wands & surrenders).any(1), wands.any(0)
        shown = self.playing & ~surrenders & ~wasted
        hits = total(wands & (shown & attacks)[:, None])
        self.stood += aimed_at & ~surrenders
        self.fled += aimed_at & surrenders
        self.attacks_shown += shown & attacks
        self.blanks_shown += shown & ~attacks
        self.freezes += hits
        self._count_survivors()
        return np.asarray(self.playing & ~surrenders & (hits == 0) & ~(wasted & self.options.forfeit))

    def places(self, sharers: Array, first: Array) -> Array:
        """Each sharer's place in the order, from 0."""
        is_earlier = self.seats < first
        places = np.array([total(sharers[:seat]) for seat in range(len(sharers))])
        return np.asarray(places - total(sharers & is_earlier) + total(sharers) * is_earlier)

    def share(self, sharers: Array, places: Array, takes_steward: Array) -> None:
        """Each takes the best card left, but `takes_steward` takes that card in place of the first 5."""
        twenties, tens, cards = self.row
        count, takes = np.maximum(1, total(sharers)), takes_steward.any(0)

        def turns_among(best: Array) -> Array:
            return np.asarray(
                (best - places + count - 1) // count if self.options.sharing == "all" else places < best
            )

        fives = turns_among(cards + takes).astype(np.int16) - takes_steward + turns_among(tens)
        self.points += sharers * 5 * (fives + 2 * turns_among(twenties))
        self.steward += total(takes_steward * (self.seats - self.steward))
        self.row *= ~sharers.any(0)

    def win_shares(self, seat: Seat) -> Array:
        merits = (1 + self.points * ROUNDS + FREEZE_LIMIT - self.freezes) * self.is_in
        won = self.is_in & (merits == merits.max(0))
        return np.asarray(won[seat] / np.maximum(1, total(won)))

    def _count_survivors(self) -> None:
        self.is_in = self.freezes < FREEZE_LIMIT
        self.playing = self.is_in & (total(self.is_in) > 1)
