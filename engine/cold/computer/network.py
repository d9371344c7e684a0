"""The small network that `benchmarks.training.cold` trains."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cold.computer import weights

Array = NDArray[Any]
Weights = dict[str, Array]
Vector = Sequence[float]
Layer = list[tuple[float, Vector]]
"""A bias and weights for each unit, as the `weights` of the first release had them."""
LAYERS = ("rival", "table", "plan", "aim", "choice")


class Inputs(NamedTuple):
    own: Vector
    rivals: Sequence[Vector]
    pools: Sequence[Vector]
    """Weights of the rivals in each of: all who are in, those who aim at the viewer, the viewer's target."""


class Thought(NamedTuple):
    """Each layer's output, with a row for each decision."""

    rival: Array
    joined: Array
    table: Array
    plan: Array
    wanted: Array
    logits: Array
    """Attack each rival, bluff each rival, fight, surrender, take points, take the steward card."""


def read(module: Mapping[str, Any]) -> Weights:
    """From the names of a weights module."""
    found = {}
    for name in LAYERS:
        units = np.array([unit.split() for unit in module[name.upper()].split(";")[:-1]], "f") / 1000
        found[f"{name} bias"], found[name] = units[:, 0].copy(), units[:, 1:].T.copy()
    return found


GENERAL = read(vars(weights))
"""Trained under every mix of options."""


def think(network: Weights, own: Array, rivals: Array, pools: Array) -> Thought:
    def layer(name: str, values: Array) -> Array:
        result: Array = values @ network[name]
        result += network[f"{name} bias"]
        return result

    count, others, size = rivals.shape
    # One layer reads every rival alike, so the same weights serve any number of seats.
    rival = np.maximum(layer("rival", rivals.reshape(-1, size)), 0).reshape(count, others, -1)
    joined = np.concatenate([own, (pools @ rival).reshape(count, -1)], 1)
    table = np.maximum(layer("table", joined), 0)
    plan = np.maximum(layer("plan", table), 0)
    wanted = layer("aim", plan).reshape(count, 2, -1)
    aims = (wanted @ rival.transpose(0, 2, 1)).reshape(count, -1)
    return Thought(rival, joined, table, plan, wanted, np.concatenate([aims, layer("choice", plan)], 1))


def aim_scores(inputs: Inputs, network: Weights = GENERAL) -> tuple[Vector, Vector]:
    """For attacking each rival, and for bluffing each rival."""
    logits, rivals = _logits(inputs, network), len(inputs.rivals)
    return logits[:rivals], logits[rivals:-4]


def choice_scores(inputs: Inputs, network: Weights = GENERAL) -> Vector:
    """For fighting, surrendering, taking points and taking the steward card."""
    return _logits(inputs, network)[-4:]


def _logits(inputs: Inputs, network: Weights) -> Vector:
    logits: Vector = think(network, *(np.array([part], "f") for part in inputs)).logits[0].tolist()
    return logits
