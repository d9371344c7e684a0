"""The network: it looks at each item, then at the whole table, and then at each item again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from engine.mind.tables import Array, Seen

Weights = Mapping[str, Array]
NEVER = -30.0
"""The logarithm of odds that count as none."""


class Thought(NamedTuple):
    """The first two are by turn and action."""

    log_liking: Array
    """The logarithm of how often to play it."""
    log_odds: Array
    """Of winning after it, if everybody plays on as the network does."""
    place: Array
    """By turn alone, and for training: how well the seat expects to be placed."""

    @property
    def liking(self) -> Array:
        return np.asarray(np.exp(self.log_liking))

    @property
    def chances(self) -> Array:
        return np.asarray((1 + np.tanh(self.log_odds / 2)) / 2)


def think(
    weights: Weights, parts: Array, seen: Seen, allowed: Array, xp: Any = np, fixed: Any = lambda value: value
) -> Thought:
    """Training passes `jax.numpy` as `xp`, and as `fixed` what keeps a gradient out of a value."""
    rows, kinds, _ = seen.items.shape

    def layer(name: str, values: Array) -> Array:
        product: Array = values.reshape(-1, values.shape[-1]) @ weights[name]
        return product.reshape(*values.shape[:-1], -1)

    items = xp.maximum(layer("item", seen.items), 0)
    table = xp.maximum(layer("table", seen.table) + layer("pool", xp.einsum("rkw->rw", items)), 0)
    table = xp.maximum(layer("second", table), 0)
    table = table + xp.maximum(layer("third", table), 0)
    items = xp.maximum(layer("again", items) + layer("context", table)[:, None], 0)

    def scores(name: str) -> Array:
        of_items = layer(f"item {name}", items).reshape(rows, -1)
        of_actions: Array = layer(name, table) @ parts + of_items @ parts[: 2 * kinds]
        return of_actions

    logits = xp.where(allowed, scores("liking"), -1e4)
    logits = xp.maximum(logits - logits.max(1, keepdims=True), NEVER)
    log_liking = logits - xp.log(xp.exp(logits).sum(1, keepdims=True))
    gains = scores("gain")
    # Measured from its own play, so that what is true of the position need not be learned for each move.
    usual = (fixed(xp.exp(log_liking)) * gains).sum(1, keepdims=True)
    standing = layer("standing", table)
    return Thought(log_liking, standing[:, :1] + gains - usual, 0.5 + standing[:, 1] / 4)


def draw(odds: Array, fractions: Array) -> Array:
    """A column for each row, as likely as its odds. The luck is one fraction a row."""
    total = odds.cumsum(1)
    return np.asarray((total <= np.minimum(fractions, 1 - 1e-6)[:, None] * total[:, -1:]).sum(1))
