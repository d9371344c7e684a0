"""Moves tried out in many worlds at once: what a game's `play_out` is given, and what it gives back."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from msgspec import Struct

from engine.mind.tables import Array
from engine.story import Phrase

MoveT = TypeVar("MoveT")

TELLING = 0.1
STANDARD_ERRORS = 3
"""A difference in how often something happens is a reason only if it is as great as both of these."""


class Trial(Struct, Generic[MoveT], frozen=True):
    move: MoveT
    shares: Array
    """The seat's share of the win in each world, or its chance where the play-out stopped."""
    tallies: Mapping[str, Array] = {}
    """For each thing that may explain the move, the worlds in which it happened."""

    @property
    def chance(self) -> float:
        return float(self.shares.mean())

    def percent(self, tally: str) -> int:
        """In tens: the worlds are few and the rivals a guess, so a finer figure would claim too much."""
        return 10 * round(10 * float(self.tallies[tally].mean()))


class Worlds(Generic[MoveT]):
    """The first axis of every array has a game for each move in each world. All moves meet the same luck."""

    def __init__(self, moves: Sequence[MoveT], count: int, rng: np.random.Generator) -> None:
        self.moves, self.count, self.rng = moves, count, rng
        self.games = len(moves) * count

    def by_move(self, values: Sequence[int]) -> Array:
        return np.repeat(values, self.count)

    def fractions(self, columns: int) -> Array:
        """Each column is spread evenly over the worlds, which makes a count in them far steadier."""
        slots = self.rng.random((self.count, columns)).argsort(0)
        return self._by_world((slots + self.rng.random(columns)) / self.count)

    def shuffled(self, cards: Sequence[int]) -> Array:
        return self._by_world(self.rng.permuted(np.tile(np.array(cards, int), (self.count, 1)), axis=1))

    def drawn(self, odds: Array) -> Array:
        """An index in each world, as likely as its odds."""
        total = odds.cumsum()
        return np.asarray(total.searchsorted(self.fractions(1)[:, 0] * total[-1], side="right"))

    def trials(self, shares: Array, tallies: Mapping[str, Array]) -> list[Trial[MoveT]]:
        rows = [slice(first, first + self.count) for first in range(0, self.games, self.count)]
        return [
            Trial(move, shares[own], {name: tally[own] for name, tally in tallies.items()})
            for move, own in zip(self.moves, rows, strict=True)
        ]

    def _by_world(self, values: Array) -> Array:
        return np.tile(values, (len(self.moves), 1))


def standard_error(values: Array) -> float:
    return float(values.std()) / math.sqrt(len(values))


class Difference(NamedTuple):
    """Something that happens clearly more, or less, after the better of two moves."""

    weight: float
    """How much of the better move's gain is made in the worlds where the two differ in it."""
    worlds: Array
    """Those in which it is the better move's way."""
    percents: dict[str, int | str]
    """`better` and `worse`, for a sentence."""


def difference(
    tally: str, better: Trial[MoveT], worse: Trial[MoveT], *, less: bool = False
) -> Difference | None:
    changes = (better.tallies[tally].astype(int) - worse.tallies[tally]) * (-1 if less else 1)
    percents: dict[str, int | str] = {"better": better.percent(tally), "worse": worse.percent(tally)}
    weight = float(((better.shares - worse.shares) * (changes != 0)).mean())
    is_clear = changes.mean() >= max(TELLING, STANDARD_ERRORS * standard_error(changes))
    if is_clear and weight > 0 and percents["better"] != percents["worse"]:
        return Difference(weight, changes > 0, percents)
    return None


def weightiest(reasons: Iterable[tuple[Difference, Phrase]]) -> Phrase | None:
    """A later reason must weigh clearly more, so list the plainest first."""
    chosen, most = None, 0.0
    for each, phrase in reasons:
        if each.weight > 1.25 * most:
            chosen, most = phrase, each.weight
    return chosen
