"""The network of `engine.cold.computer.network`, with a guess at the win share and the gradients."""

from collections.abc import Callable

import numpy as np

from benchmarks.training.adam import Adam
from benchmarks.training.arrays import Array
from benchmarks.training.cold_tables import Inputs
from engine.cold.computer.features import PLAYERS_PAST, RIVALS_PAST
from engine.cold.computer.network import think

RIVAL_WIDTH, WIDTH = 32, 80
Backward = Callable[[Array, Array], dict[str, Array]]


class Network:
    """Logits are: attack each rival, bluff each rival, fight, surrender, take points, take the steward."""

    def __init__(self, example: Inputs, rng: np.random.Generator) -> None:
        shapes = {
            "rival": (example.rivals.shape[2], RIVAL_WIDTH, 1.2),
            "table": (example.own.shape[1] + 3 * RIVAL_WIDTH, WIDTH, 1.2),
            "plan": (WIDTH, 64, 1.4),
            "aim": (64, 2 * RIVAL_WIDTH, 0.02),
            "choice": (64, 4, 0.02),
            "value": (64, 1, 0.1),
        }
        self.layers = list(shapes)
        self.weights: dict[str, Array] = {}
        for name, (inputs, outputs, gain) in shapes.items():
            self.weights[name] = rng.normal(0, gain / inputs**0.5, (inputs, outputs)).astype("f")
            self.weights[f"{name} bias"] = np.zeros(outputs, "f")
        self.optimiser = Adam(self.weights, forgetting=0.005, epsilon=1e-7, trickle=1e-15)
        self._ignored: list[tuple[str, slice]] = []

    def ignore_habits(self) -> None:
        """For good: a rival could put a habit on, to steer a network that reads them."""
        self._ignored = [("table", PLAYERS_PAST), ("rival", PLAYERS_PAST), ("rival", RIVALS_PAST)]
        for name, rows in self._ignored:
            self.weights[name][rows] = 0

    def run(self, inputs: Inputs) -> tuple[Array, Array, Backward]:
        """Logits, chances of winning, and a function from their gradients to those of the weights."""
        weights, (count, rivals, _) = self.weights, inputs.rivals.shape
        rival, joined, table, plan, wanted, logits = think(weights, *inputs)
        fed = {"rival": inputs.rivals.reshape(count * rivals, -1), "table": joined, "plan": table}
        fed |= dict.fromkeys(("aim", "choice", "value"), plan)
        value = 1 / (1 + np.exp(-(plan @ weights["value"] + weights["value bias"])[:, 0].clip(-20, 20)))

        def backward(d_logits: Array, d_value: Array) -> dict[str, Array]:
            gradients: dict[str, Array] = {}

            def back(name: str, d_output: Array) -> Array:
                gradients[name], gradients[f"{name} bias"] = fed[name].T @ d_output, d_output.sum(0)
                d_input: Array = d_output @ weights[name].T
                return d_input

            d_aims = np.ascontiguousarray(d_logits[:, :-4]).reshape(count, 2, rivals)
            d_plan = back("aim", (d_aims @ rival).reshape(count, -1))
            d_plan += back("choice", d_logits[:, -4:]) + back("value", d_value[:, None])
            d_table = back("plan", d_plan * (plan > 0))
            d_pooled = back("table", d_table * (table > 0))[:, inputs.own.shape[1] :].reshape(count, 3, -1)
            d_rival = inputs.pools.transpose(0, 2, 1) @ d_pooled + d_aims.transpose(0, 2, 1) @ wanted
            back("rival", (d_rival * (rival > 0)).reshape(count * rivals, -1))
            for name, rows in self._ignored:
                gradients[name][rows] = 0
            return gradients

        return logits, value, backward

    def as_module(self) -> str:
        lines = [
            '"""Written by `python -m benchmarks.training.cold`. Do not edit.',
            "",
            "Each layer is in thousandths: for each unit its bias, its weights, and a semicolon.",
            '"""',
        ]
        for name in self.layers[:-1]:
            units = np.rint(1000 * np.vstack([self.weights[f"{name} bias"], self.weights[name]]).T)
            words = [word for unit in units for word in (*(str(int(each)) for each in unit), ";")]
            rows = (" ".join(words[start : start + 18]) for start in range(0, len(words), 18))
            lines += ["", f'{name.upper()} = """', *rows, '"""']
        return "\n".join(lines) + "\n"
