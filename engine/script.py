"""The script of a game's tutorial: a fixed deal, the moves of all seats, and where the lessons come."""

from typing import Any

from msgspec import Struct

LEARNER_SEAT = 0


class Lesson(Struct, frozen=True):
    name: str


class Task(Struct, frozen=True):
    """A move that the learner makes."""

    name: str
    move: Any


class Rivals(Struct, frozen=True):
    """Moves of the others that are shown as one step. Forced moves are left out: the table makes them.

    With quick hunts a pass is written down all the same, and is shown with the move before it.
    """

    moves: dict[int, Any]


class Script(Struct, frozen=True):
    seats: int
    deal: Any
    beats: tuple[Lesson | Task | Rivals, ...]
