"""Moves tried out in many worlds at once: what a game's `play_out` is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Array = NDArray[Any]
MoveT = TypeVar("MoveT")


class Trial(Struct, Generic[MoveT], frozen=True):
    move: MoveT
    shares: Array
    """The seat's share of the win in each world."""
    tallies: Mapping[str, float] = {}
    """Averages of whatever the game needs to explain the move."""

    @property
    def chance(self) -> float:
        return float(self.shares.mean())

    def percent(self, tally: str) -> int:
        """In fives: the rivals are a guess, so a finer figure would claim too much."""
        return 5 * round(20 * self.tallies[tally])


class Worlds(Generic[MoveT]):
    """The last axis of every array has a game for each move in each world. All moves meet the same luck."""

    def __init__(self, moves: Sequence[MoveT], count: int, rng: np.random.Generator) -> None:
        self.moves, self.count, self.rng = moves, count, rng
        self.games = len(moves) * count

    def known(self, values: Any, dtype: Any = np.int16) -> Array:
        """The same in every game."""
        return np.asarray(values, dtype)[..., None].repeat(self.games, -1)

    def by_move(self, values: Sequence[int]) -> Array:
        return np.array(values, np.int16).repeat(self.count)

    def by_world(self, values: Array) -> Array:
        return np.tile(values, len(self.moves))

    def fractions(self, *shape: int) -> Array:
        return self.by_world(self.rng.random((*shape, self.count), np.float32))

    def shuffled(self, cards: Sequence[int], on_top: Sequence[int] = ()) -> Array:
        """A deck for each world, indexed by depth first."""
        deck = np.array([*on_top, *cards], np.int16)[:, None].repeat(self.count, 1)
        deck[len(on_top) :] = self.rng.permuted(deck[len(on_top) :], axis=0)
        return self.by_world(deck)

    def trials(self, shares: Array, tallies: Mapping[str, Array]) -> list[Trial[MoveT]]:
        rows = shares.reshape(-1, self.count)
        means = {name: tally.reshape(rows.shape).mean(1) for name, tally in tallies.items()}
        return [
            Trial(move, rows[index], {name: float(mean[index]) for name, mean in means.items()})
            for index, move in enumerate(self.moves)
        ]
