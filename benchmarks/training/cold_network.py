"""The network of `engine.cold.computer.network`, in arrays, with its gradients."""

from collections.abc import Callable

import numpy as np

from benchmarks.training.adam import Adam
from benchmarks.training.arrays import Array
from benchmarks.training.cold_tables import Inputs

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

    def run(self, inputs: Inputs) -> tuple[Array, Array, Backward]:
        """Logits, chances of winning, and a function from their gradients to those of the weights."""
        weights, (count, rivals, _) = self.weights, inputs.rivals.shape
        fed: dict[str, Array] = {}

        def layer(name: str, values: Array) -> Array:
            fed[name] = values
            result: Array = values @ weights[name]
            result += weights[f"{name} bias"]
            return result

        rival = np.maximum(layer("rival", inputs.rivals.reshape(count * rivals, -1)), 0)
        rival = rival.reshape(count, rivals, -1)
        pooled = (inputs.pools @ rival).reshape(count, -1)
        table = np.maximum(layer("table", np.concatenate([inputs.own, pooled], 1)), 0)
        plan = np.maximum(layer("plan", table), 0)
        wanted = layer("aim", plan).reshape(count, 2, -1)
        aims = (wanted @ rival.transpose(0, 2, 1)).reshape(count, -1)
        value = 1 / (1 + np.exp(-layer("value", plan)[:, 0].clip(-20, 20)))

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
            return gradients

        return np.concatenate([aims, layer("choice", plan)], 1), value, backward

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
