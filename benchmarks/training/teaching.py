"""A course from its first batch to its last."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.training.courses import Course, Table, further_table, main_table
from benchmarks.training.learning import Learner, new_weights
from benchmarks.training.playing import Lessons, Rivals, play
from engine.game import AnyGame, RuleSet
from engine.mind.mind import AnyTables, Mind
from engine.mind.network import Weights

WARMING_BATCHES = 3
BATCHES_A_SELF = 20
PAST_SEATS = 0.85


class Progress(NamedTuple):
    weights: Weights
    games: int
    """In this batch."""
    share: float
    """The learner's, of the wins at the batch's first kind of table."""


class _Company(NamedTuple):
    table: Table
    games: int
    rivals: Rivals | None = None


def by_self_play(game: AnyGame, make: type[AnyTables], course: Course, seed: int) -> Iterator[Progress]:
    """From nothing. Each batch has every rule set at four seats, and one further kind of table."""
    mains = [main_table(game, rules) for rules in game.rule_sets]
    weights = new_weights(_dealt(game, make, mains[0], 1, Random(seed)), course, np.random.default_rng(seed))
    past = [Mind(make, weights)]

    def company(rng: Random) -> list[_Company]:
        among_itself = [_Company(table, course.games) for table in (*mains, further_table(game, rng))]
        selves = [Rivals(rng.choice(past[len(past) // 8 :]), PAST_SEATS) for _ in range(course.past_selves)]
        return among_itself + [_Company(table, course.games, each) for table in mains for each in selves]

    for batch, progress in enumerate(_teach(game, past[0], course, seed, company), 1):
        if batch % BATCHES_A_SELF == 0:
            past.append(Mind(make, progress.weights))
        yield progress


def by_beating(game: AnyGame, hard: Mind, rules: RuleSet, course: Course, seed: int) -> Iterator[Progress]:
    """It starts as a copy of `hard`, and plays against three that stay as they are."""
    only = _Company(main_table(game, rules), course.games, Rivals(hard, 1))
    return _teach(game, hard, course, seed, lambda rng: [only])


def _teach(
    game: AnyGame, start: Mind, course: Course, seed: int, company: Callable[[Random], list[_Company]]
) -> Iterator[Progress]:
    rng, luck = np.random.default_rng(seed), Random(seed)
    learner = Learner(start.weights, start.tables.PARTS, course.rate, course.place_worth)
    first, last = course.curiosity
    for batch in range(course.batches):
        mind, lessons, shares = Mind(start.tables, learner.weights), [], []
        for table, games, rivals in company(luck):
            tables = _dealt(game, start.tables, table, games, luck)
            learned, learns = play(mind, tables, rng, rivals, course.placing)
            lessons += learned
            won = tables.rewards() > 0
            shares.append(float((won / np.maximum(won.sum(1, keepdims=True), 1))[learns].mean()))
        left = 1 - batch / course.batches
        pace = min(1, (batch + 1) / WARMING_BATCHES) * (0.02 + 0.98 * left)
        joined = Lessons(*map(np.concatenate, zip(*lessons, strict=True)))
        learner.learn(joined, pace, last * (first / last) ** left, rng)
        yield Progress(learner.weights, course.games * len(shares), shares[0])


def _dealt(game: AnyGame, make: type[AnyTables], kind: Table, count: int, rng: Random) -> AnyTables:
    options, seats = kind
    tables = make(options, seats, count)
    tables.start([game.deal(options, rng) for _ in range(count)])
    return tables
