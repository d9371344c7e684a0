"""A small neural network that looks at the table, then at each card, and then at both again."""

import struct
from base64 import b64decode
from collections.abc import Iterable, Mapping, Sequence
from operator import add, mul
from typing import NamedTuple

Row = Sequence[float]


class Likings(NamedTuple):
    """Logarithms of odds. The lists are by card, and a hand is liked as the sum of its cards."""

    picking: list[float]
    playing: list[float]
    passing: float


class Network:
    def __init__(self, layers: Mapping[str, tuple[int, str]]) -> None:
        self._layers = {name: _unpack(*layer) for name, layer in layers.items()}

    def likings(self, table: Row, cards: Sequence[Row]) -> Likings:
        overview = _positive(self._through("table", table))
        context = self._through("context", overview)
        first = [
            _positive(map(add, self._through("card", card), map(add, identity, context)))
            for card, identity in zip(cards, self._layers["identity"], strict=True)
        ]
        pooled = [sum(column) / 4 for column in zip(*first, strict=True)]
        summary = _positive(self._through("summary", overview + pooled))
        advice = self._through("advice", summary)
        second = [_positive(map(add, self._through("second", card), advice)) for card in first]
        liked = [self._through("liking", card) for card in second]
        passing, _ = self._through("verdict", summary)
        return Likings([pick for pick, _ in liked], [play for _, play in liked], passing)

    def _through(self, layer: str, inputs: Row) -> list[float]:
        return [sum(map(mul, row, inputs)) for row in self._layers[layer]]


def _positive(numbers: Iterable[float]) -> list[float]:
    return [number if number > 0 else 0.0 for number in numbers]


def _unpack(width: int, text: str) -> tuple[Row, ...]:
    return tuple(struct.iter_unpack(f"<{width}e", b64decode(text)))
