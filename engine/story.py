"""A game move by move, and the things worth saying about it. The words themselves are in `locales`."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from msgspec import Struct

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")


class Step(Struct, Generic[StateT, MoveT, EventT], frozen=True):
    """A move, what it set off, and the state after it. A game's first step is its start, with no move."""

    state: StateT
    events: tuple[EventT, ...]
    seat: int | None = None
    move: MoveT | None = None


class Phrase(Struct, frozen=True):
    """Stands for the message `<game>-story-<name>`."""

    name: str
    players: Mapping[str, tuple[int | None, ...]] = {}
    """Arguments that name seats. None is the game's own rival, `<game>-story-rival`."""
    values: Mapping[str, int | str] = {}
    heading: bool = False


class Moment(Struct, frozen=True):
    step: int
    phrase: Phrase
