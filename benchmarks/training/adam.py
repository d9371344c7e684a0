"""The Adam optimiser."""

import numpy as np

from benchmarks.training.arrays import Array


class Adam:
    """Changes `weights` in place.

    `forgetting` is 1 - β₂. `trickle` keeps an idle weight's mean out of subnormal numbers, which are slow.
    """

    def __init__(
        self, weights: dict[str, Array], *, forgetting: float, epsilon: float, trickle: float
    ) -> None:
        self._weights = weights
        self._forgetting, self._epsilon, self._trickle = forgetting, epsilon, trickle
        self._moments = {name: np.zeros((2, *each.shape), np.float32) for name, each in weights.items()}
        self._steps = 0

    def ascend(self, gradients: dict[str, Array], rate: float) -> None:
        self._steps += 1
        rate *= (1 - (1 - self._forgetting) ** self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, gradient in gradients.items():
            mean, square = self._moments[name]
            mean += 0.1 * (gradient + self._trickle - mean)
            square += self._forgetting * (gradient * gradient + 1e-20 - square)
            self._weights[name] += rate * mean / (np.sqrt(square) + self._epsilon)

    def descend(self, gradients: dict[str, Array], rate: float) -> None:
        self.ascend(gradients, -rate)
