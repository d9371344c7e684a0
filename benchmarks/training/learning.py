"""Proximal policy optimisation of what to play, and beside it each move's chance to win."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from benchmarks.training.courses import Course
from benchmarks.training.playing import Lessons
from engine.mind.mind import AnyTables
from engine.mind.network import Weights, think
from engine.mind.tables import Array, Seen

CLIP = 0.2
DECISIONS_A_STEP = 2048
HEADS = ("liking", "item liking", "gain", "item gain", "standing")


def new_weights(tables: AnyTables, course: Course, rng: np.random.Generator) -> Weights:
    seen, parts = tables.observe(tables.turns()), tables.PARTS
    width, item_width = course.width, course.item_width
    shapes = {
        "item": (seen.items.shape[2], item_width),
        "table": (seen.table.shape[1], width),
        "pool": (item_width, width),
        "second": (width, width),
        "third": (width, width),
        "again": (item_width, item_width),
        "context": (width, item_width),
        "liking": (width, len(parts)),
        "item liking": (item_width, 2),
        "gain": (width, len(parts)),
        "item gain": (item_width, 2),
        "standing": (width, 2),
    }
    scales = dict.fromkeys(HEADS, 0.01) | {"pool": 1 / seen.items.shape[1], "third": 0.5}
    return {
        name: rng.normal(0, scales.get(name, 1) * (2 / shape[0]) ** 0.5, shape).astype("f")
        for name, shape in shapes.items()
    }


class Learner:
    def __init__(self, weights: Weights, parts: Array, rate: float, place_worth: float) -> None:
        """The rate is Muon's, for the inner layers. Adam moves the heads."""
        self._weights = {name: jnp.asarray(layer) for name, layer in weights.items()}
        labels = {name: "head" if name in HEADS else "inner" for name in weights}
        inner = optax.contrib.muon(rate, beta=0.9, weight_decay=0.01)
        optimiser = optax.partition({"head": optax.adam(rate / 5, b2=0.99), "inner": inner}, labels)
        self._state = optimiser.init(self._weights)

        def step(weights: Any, state: Any, lessons: Lessons, pace: float, curiosity: float) -> Any:
            gradients = jax.grad(_loss)(weights, parts, lessons, curiosity, place_worth)
            updates, state = optimiser.update(gradients, state, weights)
            return optax.apply_updates(weights, optax.tree.scale(pace, updates)), state

        self._step: Callable[..., Any] = jax.jit(step)

    @property
    def weights(self) -> Weights:
        return {name: np.asarray(layer) for name, layer in self._weights.items()}

    def learn(self, lessons: Lessons, pace: float, curiosity: float, rng: np.random.Generator) -> None:
        """One pass. `curiosity` rewards mixed choices, which keep it hard to read."""
        order = rng.permutation(len(lessons.action))
        for rows in order[: len(order) - len(order) % DECISIONS_A_STEP].reshape(-1, DECISIONS_A_STEP):
            some = Lessons(*(column[rows] for column in lessons))
            self._weights, self._state = self._step(self._weights, self._state, some, pace, curiosity)


def _loss(weights: Any, parts: Array, lessons: Lessons, curiosity: float, place_worth: float) -> Any:
    seen = Seen(lessons.table, lessons.items)
    log_liking, log_odds, place = think(weights, parts, seen, lessons.allowed, jnp, jax.lax.stop_gradient)
    chosen = lessons.action[:, None] == jnp.arange(parts.shape[1])
    ratio = jnp.exp((log_liking * chosen).sum(1) - lessons.log_liking)
    # In standard deviations of the result, or it would stop trying in a game that is all but won or lost.
    spread = jnp.sqrt(lessons.expected * (1 - lessons.expected) + 0.02) / 0.45
    towards_winning = (lessons.outcome - lessons.expected) / spread
    advantage = lessons.weight * (towards_winning + place_worth * (lessons.place - lessons.expected_place))
    gain = jnp.minimum(jnp.minimum(ratio, 3) * advantage, jnp.clip(ratio, 1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(jnp.exp(log_liking) * log_liking).sum(1)
    error = optax.sigmoid_binary_cross_entropy((log_odds * chosen).sum(1), lessons.outcome)
    error += place_worth * lessons.weight * (place - lessons.place) ** 2 * 4
    return (error - gain - curiosity * entropy).mean()
