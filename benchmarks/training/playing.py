"""Games that a network plays in order to learn from them."""

from typing import NamedTuple

import numpy as np

from benchmarks.training.courses import Placing
from engine.mind.mind import AnyTables, Mind
from engine.mind.network import draw, think
from engine.mind.tables import Array, Seen, Turns

TRACE = 0.7
"""How much a decision is judged by what came of the next one, and not by the chance that it had there."""
WHIMS = 0.02
"""The share of random moves, without which it would not learn what a bad move costs."""
QUIRKY_TABLES = 0.12
QUIRKS = 2.0
"""At those tables half the seats lean to some parts of moves, by about this much, as people do."""


class Lessons(NamedTuple):
    """A row for each decision."""

    table: Array
    items: Array
    allowed: Array
    action: Array
    log_liking: Array
    weight: Array
    """Makes up for whims and quirks, which chose the action more or less often than the network would."""
    expected: Array
    """The chance that the seat had before it chose."""
    outcome: Array
    expected_place: Array
    place: Array


class _Step(NamedTuple):
    turns: Turns
    lessons: Lessons
    """Its outcomes are still what the network expected of the action."""


class Rivals(NamedTuple):
    """A network that no longer learns."""

    mind: Mind
    share: float
    """Of the seats beside the learner's own."""


def play(
    learner: Mind, tables: AnyTables, rng: np.random.Generator, rivals: Rivals | None, placing: Placing
) -> tuple[list[Lessons], Array]:
    """The lessons, and the seats that the learner had."""
    shape = (tables.count, tables.seats)
    learns = np.arange(tables.seats) == rng.integers(tables.seats, size=(tables.count, 1))
    learns |= rng.random(shape) >= (rivals.share if rivals else 0)
    is_quirky = (rng.random((tables.count, 1)) < QUIRKY_TABLES) & (rng.random(shape) < 0.5) & (rivals is None)
    quirks = np.ones((*shape, tables.PARTS.shape[1]), "f")
    leanings = QUIRKS * rng.standard_t(3, (is_quirky.sum(), len(tables.PARTS))) @ tables.PARTS
    quirks[is_quirky] = np.exp((leanings / np.sqrt(tables.PARTS.sum(0))).clip(-10, 10))

    steps = []
    while len((turns := tables.turns()).games):
        allowed = tables.allowed(turns)
        actions, has_choice = allowed.argmax(1), allowed.sum(1) > 1
        if (own := has_choice & learns[turns]).any():
            mine = turns.only(own)
            lessons = _decide(learner, tables, tables.observe(mine), allowed[own], quirks[mine], rng)
            steps.append(_Step(mine, lessons))
            actions[own] = lessons.action
        if rivals and (theirs := has_choice & ~own).any():
            actions[theirs] = rivals.mind.actions(tables, turns.only(theirs), rng.random(theirs.sum()))
        tables.play(turns, actions)
    return _with_outcomes(steps, tables, placing), learns


def _decide(
    mind: Mind, tables: AnyTables, seen: Seen, allowed: Array, quirks: Array, rng: np.random.Generator
) -> Lessons:
    thought = think(mind.weights, tables.PARTS, seen, allowed)
    liking, chances = thought.liking * allowed, thought.chances
    odds = liking * quirks
    odds *= (1 - WHIMS) / odds.sum(1, keepdims=True)
    odds += allowed * (WHIMS / allowed.sum(1, keepdims=True, dtype="f"))
    action = draw(odds, rng.random(len(odds), "f"))
    chosen = np.arange(len(action)), action
    weight, expected = liking[chosen] / odds[chosen], (liking * chances).sum(1)
    return Lessons(
        *seen,
        allowed,
        action,
        thought.log_liking[chosen],
        weight,
        expected,
        chances[chosen],
        thought.place,
        thought.place,
    )


def _with_outcomes(steps: list[_Step], tables: AnyTables, placing: Placing) -> list[Lessons]:
    """Retrace: from the end backwards, and no further back than a move that the network would not make."""
    outcomes, places, done = tables.rewards().astype("f"), placing(tables).astype("f"), []
    for turns, lessons in reversed(steps):
        done.append(lessons._replace(outcome=outcomes[turns], place=places[turns]))
        trace = TRACE * np.minimum(lessons.weight, 1)
        outcomes[turns] = lessons.expected + trace * (outcomes[turns] - lessons.outcome)
        places[turns] = lessons.expected_place + trace * (places[turns] - lessons.place)
    return done
