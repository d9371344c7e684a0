"""The network that plays Cold Games, and the arrays that it reads."""

from functools import cache

from engine.cold.mind.tables import ColdTables
from engine.mind.mind import Mind, read_weights, weights_file


@cache
def mind() -> Mind:
    return Mind(ColdTables, read_weights(weights_file("cold")))
