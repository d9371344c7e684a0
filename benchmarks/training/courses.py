"""What each network trains on."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any, NamedTuple

import numpy as np

from engine.game import AnyGame, RuleSet
from engine.mind.mind import AnyTables
from engine.mind.tables import Array

Table = tuple[Any, int]
"""Options and seats."""
Placing = Callable[[AnyTables], Array]
"""How well each seat has come out, from about 0 to 1."""

STALEMATE = 1.2


def beside_the_winner(tables: AnyTables) -> Array:
    """A winner gains nothing by running away with the game, and the others by keeping up."""
    merits = tables.merits()
    return np.asarray(merits / np.maximum(merits.max(1, keepdims=True), 1))


def by_rank(tables: AnyTables) -> Array:
    """A game without a sole winner costs everybody, or all would settle for denying each other."""
    merits = tables.merits()
    ahead = np.sign(merits[..., None] - merits[:, None]).sum(2) / (tables.seats - 1)
    return np.asarray((1 + ahead) / 2 - STALEMATE * (tables.rewards().max(1, keepdims=True) < 1))


class Course(NamedTuple):
    batches: int
    width: int
    item_width: int
    placing: Placing
    place_worth: float
    """Beside a win. Without it, a seat that can no longer win would play at random."""
    past_selves: int = 0
    """Met in each batch. Among itself alone it settles on conventions, which no other player keeps."""
    games: int = 768
    """At each kind of table in a batch."""
    rate: float = 0.004
    curiosity: tuple[float, float] = (0.012, 0.002)
    """The reward for mixing its moves, at the beginning and at the end."""


COURSES = {
    "tails": Course(760, width=160, item_width=32, placing=beside_the_winner, place_worth=0.15),
    "cold": Course(
        1150, width=128, item_width=48, placing=by_rank, place_worth=0.15, past_selves=2, games=512
    ),
}


def against_hard(course: Course) -> Course:
    """An exploiter plays to win and for nothing else. It is made curious again, to leave `hard`'s ways."""
    return course._replace(batches=100, place_worth=0, games=3072, rate=0.003, curiosity=(0.008, 0.001))


def main_table(game: AnyGame, rules: RuleSet) -> Table:
    return game.read_options(game.rule_sets[rules]), 4


def further_table(game: AnyGame, rng: Random) -> Table:
    """Any other: most often a rule set with fewer or more seats."""
    choices, rule_sets = game.option_choices(), list(game.rule_sets.values())
    mixes = [
        dict(zip(game.club, values, strict=True))
        for values in product(*(choices[name] for name in game.club))
    ]
    options = rng.choice(rule_sets if rng.random() < 0.6 else [mix for mix in mixes if mix not in rule_sets])
    seats = rng.choice(
        [n for n in game.seats(game.read_options(options)) if n != 4 or options not in rule_sets]
    )
    for name, values in choices.items():
        extended = options | {name: values[-1]}
        if name not in options and seats in game.seats(game.read_options(extended)) and rng.random() < 0.4:
            options = extended
    return game.read_options(options), seats
