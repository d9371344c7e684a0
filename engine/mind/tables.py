"""A game's rules over arrays, for all who need many games at once: the coach and training."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from engine.game import DealT, MoveT, OptionsT, Seat, ViewT

Array = NDArray[Any]
MOST_SEATS = 6


class Turns(NamedTuple):
    """Who has to move where: a game and a seat for each turn."""

    games: Array
    seats: Array

    def only(self, kept: Array) -> "Turns":
        return Turns(self.games[kept], self.seats[kept])


class Seen(NamedTuple):
    """What the network is told, with a row for each turn. It holds nothing but that seat's view."""

    table: Array
    items: Array
    """A row about each thing that a move can name: a card, or a rival."""


class Tables(ABC, Generic[OptionsT, DealT, ViewT, MoveT]):
    """Games that go through their rounds and phases in step. Arrays are indexed by game, then by seat.

    A move is a number, its *action*. They come from `at`, or begin with `start`.
    """

    PARTS: ClassVar[Array]
    """The network scores parts of moves. This says, by part and action, which parts make an action.

    The first parts are two ways to use each item."""

    def __init__(self, options: OptionsT, seats: int, count: int) -> None:
        self.options, self.seats, self.count = options, seats, count
        self.round = 1

    @classmethod
    def at(cls, view: Any, count: int = 1) -> Self:
        """Games that look like the view. That is enough to observe its seat; play needs the secrets too."""
        tables = cls(view.options, len(view.players), count)
        tables._resume(view)
        return tables

    @abstractmethod
    def start(self, deals: Sequence[DealT]) -> None: ...

    @abstractmethod
    def _resume(self, view: ViewT) -> None: ...

    @property
    @abstractmethod
    def playing(self) -> Array:
        """The seats whose game goes on."""

    @abstractmethod
    def turns(self) -> Turns:
        """All turns that are open now. There are none once every game is over."""

    @abstractmethod
    def allowed(self, turns: Turns) -> Array:
        """By turn and action: the legal moves that are worth a thought."""

    @abstractmethod
    def observe(self, turns: Turns) -> Seen: ...

    @abstractmethod
    def play(self, turns: Turns, actions: Array) -> None:
        """Takes all of `turns()` at once."""

    @abstractmethod
    def merits(self) -> Array:
        """What ranks the seats, the greater the better."""

    @abstractmethod
    def rewards(self) -> Array:
        """What the end is worth to each seat, from 0 to 1, were the games over now."""

    @abstractmethod
    def actions_of(self, moves: Sequence[MoveT], seat: Seat, game: int = 0) -> list[int]: ...

    def fingerprints(self, turns: Turns) -> Array:
        """Equal for turns that look alike, which then need one thought. It may tell apart more than that."""
        return np.arange(len(turns.games))

    def around(self, turns: Turns) -> tuple[Array, Array]:
        """An index that gives each turn's players clockwise, the mover first."""
        return turns.games[:, None], (turns.seats[:, None] + np.arange(self.seats)) % self.seats


def columns(common: Sequence[float], *parts: Array) -> Array:
    """What holds for all turns, and beside it the arrays, which have a row for each."""
    rows = len(parts[0])
    first = np.array([common], "f").repeat(rows, 0)
    return np.concatenate([first, *[part.reshape(rows, -1) for part in parts]], 1, dtype="f")


def stacked(parts: Sequence[Array]) -> Array:
    """Along a new last axis. For a single turn this is several times quicker than `np.stack`."""
    return np.array(parts, "f").transpose(1, 2, 0)


def padded(by_place: Array, places: int) -> Array:
    """With zeros for the seats that a smaller table lacks."""
    full = np.zeros((len(by_place), places, *by_place.shape[2:]), "f")
    full[:, : by_place.shape[1]] = by_place
    return full


def squashed(values: Array) -> Array:
    return np.asarray(values / (1 + abs(values)))
