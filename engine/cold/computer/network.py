"""The small network that `benchmarks.training.cold` trains, run in plain Python."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from engine.cold.computer import weights

Vector = Sequence[float]
Layer = list[tuple[float, Vector]]
"""A bias and weights for each unit."""


class Inputs(NamedTuple):
    own: Vector
    rivals: Sequence[Vector]
    pools: Sequence[Vector]
    """Weights of the rivals in each of: all who are in, those who aim at the viewer, the viewer's target."""


def aim_scores(inputs: Inputs) -> tuple[Vector, Vector]:
    """For attacking each rival, and for bluffing each rival."""
    rivals, plan = _think(inputs)
    wanted, width = _apply(_AIM, plan), len(_RIVAL)
    return [_dot(wanted[:width], each) for each in rivals], [_dot(wanted[width:], each) for each in rivals]


def choice_scores(inputs: Inputs) -> Vector:
    """For fighting, surrendering, taking points and taking the steward card."""
    return _apply(_CHOICE, _think(inputs)[1])


def _think(inputs: Inputs) -> tuple[list[Vector], Vector]:
    # One layer reads every rival alike, so the same weights serve any number of seats.
    rivals = [_rectify(_apply(_RIVAL, rival)) for rival in inputs.rivals]
    traits = list(zip(*rivals, strict=True))
    pooled = [_dot(pool, trait) for pool in inputs.pools for trait in traits]
    table = _rectify(_apply(_TABLE, [*inputs.own, *pooled]))
    return rivals, _rectify(_apply(_PLAN, table))


def _dot(left: Vector, right: Vector) -> float:
    total: float = sum(map(mul, left, right), 0.0)
    return total


def _apply(layer: Layer, values: Vector) -> Vector:
    floats = [float(value) for value in values]
    return [bias + _dot(unit, floats) for bias, unit in layer]


def _rectify(values: Vector) -> Vector:
    return [value if value > 0 else 0.0 for value in values]


def _read(text: str) -> Layer:
    units = ([int(word) / 1000 for word in unit.split()] for unit in text.split(";")[:-1])
    return [(unit[0], unit[1:]) for unit in units]


_RIVAL, _TABLE, _PLAN = _read(weights.RIVAL), _read(weights.TABLE), _read(weights.PLAN)
_AIM, _CHOICE = _read(weights.AIM), _read(weights.CHOICE)
