"""`engine.tails.computer.network` for many seats at once, with its gradient and an Adam optimiser."""

import numpy as np

from benchmarks.training.tails_tables import Array

WIDE, NARROW = 64, 32


class Network:
    def __init__(self, table_size: int, card_size: int, rng: np.random.Generator) -> None:
        shapes = {
            "table": (table_size, WIDE),
            "card": (card_size, NARROW),
            "identity": (10, NARROW),
            "context": (WIDE, NARROW),
            "summary": (WIDE + NARROW, WIDE),
            "second": (NARROW, NARROW),
            "advice": (WIDE, NARROW),
            "liking": (NARROW, 2),
            "verdict": (WIDE, 2),
        }
        self.weights = {
            name: (rng.normal(size=shape) / shape[0] ** 0.5 / (20 if shape[1] == 2 else 1)).astype(np.float32)
            for name, shape in shapes.items()
        }
        self.moments = {name: np.zeros((2, *shape), np.float32) for name, shape in shapes.items()}
        self.steps = 0

    def forward(self, table: Array, cards: Array) -> tuple[Array, Array]:
        """Each card's liking (to pick, to play), and the table's verdict (liking of a pass, value)."""
        w, count = self.weights, len(table)
        cards = cards.reshape(count * 10, -1)
        overview = np.maximum(table @ w["table"], 0)
        first = (cards @ w["card"]).reshape(count, 10, NARROW)
        first += w["identity"]
        first += (overview @ w["context"])[:, None]
        np.maximum(first, 0, out=first)
        joined = np.concatenate([overview, np.einsum("bch->bh", first) / 4], 1)
        summary = np.maximum(joined @ w["summary"], 0)
        second = (first.reshape(-1, NARROW) @ w["second"]).reshape(first.shape)
        second += (summary @ w["advice"])[:, None]
        second = np.maximum(second, 0, out=second).reshape(-1, NARROW)
        self._trace = table, cards, overview, first, joined, summary, second
        return (second @ w["liking"]).reshape(count, 10, 2), summary @ w["verdict"]

    def ascend(self, d_liking: Array, d_verdict: Array, rate: float) -> None:
        """One step up the gradient, given that of the last `forward`'s outputs."""
        w = self.weights
        table, cards, overview, first, joined, summary, second = self._trace
        d_liking = d_liking.reshape(-1, 2)
        d_second = d_liking @ w["liking"].T
        d_second *= second > 0
        d_advice = np.einsum("bch->bh", d_second.reshape(first.shape))
        d_summary = (d_advice @ w["advice"].T + d_verdict @ w["verdict"].T) * (summary > 0)
        d_joined = d_summary @ w["summary"].T
        d_first = (d_second @ w["second"].T).reshape(first.shape)
        d_first += d_joined[:, None, WIDE:] / 4
        d_first *= first > 0
        d_context = np.einsum("bch->bh", d_first)
        d_overview = (d_joined[:, :WIDE] + d_context @ w["context"].T) * (overview > 0)
        gradients = {
            "table": table.T @ d_overview,
            "card": cards.T @ d_first.reshape(-1, NARROW),
            "identity": d_first.sum(0),
            "context": overview.T @ d_context,
            "summary": joined.T @ d_summary,
            "second": first.reshape(-1, NARROW).T @ d_second,
            "advice": summary.T @ d_advice,
            "liking": second.T @ d_liking,
            "verdict": summary.T @ d_verdict,
        }
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for name, gradient in gradients.items():
            mean, square = self.moments[name]
            # The tiny constants keep unused weights' moments from decaying into slow subnormal numbers.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.001 * (gradient**2 + 1e-20 - square)
            w[name] += rate * mean / (np.sqrt(square) + 1e-6)
