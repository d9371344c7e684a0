"""What a sentence of the coach claims, in terms that the engine can check."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from engine.game import Seat

T = TypeVar("T")


class Said(NamedTuple):
    state: Any
    """The true one, before the move."""
    seat: Seat
    better: Any
    worse: Any
    values: dict[str, Any]
    """The sentence's numbers, cards and seats."""


class Round(NamedTuple):
    """The rest of one, from a move on."""

    after: Any
    events: tuple[Any, ...]

    def all(self, kind: type[T]) -> list[T]:
        return [event for event in self.events if isinstance(event, kind)]


class Claim(NamedTuple):
    holds: bool = True
    """Its facts."""
    happens: Callable[[Round], bool] | None = None
    """What its frequencies count."""
