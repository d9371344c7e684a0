"""The network that plays Tails on Fire, and the arrays that it reads."""

from functools import cache

from engine.mind.mind import Mind, read_weights, weights_file
from engine.tails.mind.tables import TailsTables


@cache
def mind() -> Mind:
    return Mind(TailsTables, read_weights(weights_file("tails")))
