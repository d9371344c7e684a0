"""A small neural network that looks at the table, then at each card, and then at both again."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Weights = dict[str, Array]
Row = Sequence[float]


class Likings(NamedTuple):
    """Logarithms of odds. The lists are by card, and a hand is liked as the sum of its cards."""

    picking: list[float]
    playing: list[float]
    passing: float


class Thought(NamedTuple):
    """Each layer's output, for many decisions at once."""

    overview: Array
    first: Array
    joined: Array
    summary: Array
    second: Array
    liking: Array
    """Of each card: to pick it, and to play it."""
    verdict: Array
    """The liking of a pass, and the expected share of the win."""


class Network:
    def __init__(self, layers: Mapping[str, tuple[int, str]]) -> None:
        self.weights: Weights = {}
        for name, (width, text) in layers.items():
            rows = np.frombuffer(b64decode(text), "<f2").reshape(-1, width)
            self.weights[name] = np.ascontiguousarray(rows if name == "identity" else rows.T, "f")

    def likings(self, table: Row, cards: Sequence[Row]) -> Likings:
        return likings_of(self.weights, table, cards)


def likings_of(weights: Weights, table: Row, cards: Sequence[Row]) -> Likings:
    thought = think(weights, np.array([table], "f"), np.array([cards], "f"))
    picking, playing = thought.liking[0].T.tolist()
    return Likings(picking, playing, float(thought.verdict[0, 0]))


def think(weights: Weights, table: Array, cards: Array) -> Thought:
    count, kinds, size = cards.shape
    overview = np.maximum(table @ weights["table"], 0)
    first = (cards.reshape(-1, size) @ weights["card"]).reshape(count, kinds, -1)
    first += weights["identity"]
    first += (overview @ weights["context"])[:, None]
    np.maximum(first, 0, out=first)
    joined = np.concatenate([overview, np.einsum("bch->bh", first) / 4], 1)
    summary = np.maximum(joined @ weights["summary"], 0)
    second = (first.reshape(count * kinds, -1) @ weights["second"]).reshape(first.shape)
    second += (summary @ weights["advice"])[:, None]
    second = np.maximum(second, 0, out=second).reshape(count * kinds, -1)
    liking = (second @ weights["liking"]).reshape(count, kinds, 2)
    return Thought(overview, first, joined, summary, second, liking, summary @ weights["verdict"])
