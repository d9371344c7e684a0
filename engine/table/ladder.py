"""The ladder: the computers whom Play now seats, a step at a time."""

from msgspec import Struct

from engine.game import Level
from engine.table.facts import Look


class Rival(Struct, frozen=True):
    look: Look
    """A computer's name goes with its look."""
    level: Level


def _step(*rivals: tuple[int, Level]) -> tuple[Rival, ...]:
    return tuple(Rival(Look(look), level) for look, level in rivals)


LADDER = (
    _step((1, "easy"), (2, "easy"), (3, "easy")),
    _step((2, "normal"), (1, "easy"), (3, "easy")),
    _step((3, "normal"), (2, "normal"), (1, "normal")),
    _step((4, "hard"), (3, "normal"), (2, "normal")),
    _step((5, "hard"), (4, "hard"), (3, "hard")),
)
"""Each step is named after its first rival."""


def next_step(steps_won: int) -> int:
    """From 1. Whoever has won them all stays at the top."""
    return min(steps_won + 1, len(LADDER))
