"""The ladder, as the home screen is told of it."""

from msgspec import Struct

from engine.game import Level
from engine.table.facts import Look


class LadderRival(Struct):
    name: str
    look: Look
    level: Level


class Ladder(Struct):
    steps: list[list[LadderRival]]
    """Each is named after its first rival."""
    won: int
    """How many of them this person has won."""
    next_step: int
    """The one that Play now seats, from 1. Whoever has won them all stays at the top."""
