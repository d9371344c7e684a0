"""Training learns, with the function that plays."""

from random import Random

import jax.numpy as jnp
import numpy as np

from benchmarks.training.courses import COURSES, against_hard, further_table
from benchmarks.training.teaching import by_beating, by_self_play
from engine.cold import COLD
from engine.game import Sight
from engine.mind.mind import LAYERS, Mind
from engine.mind.network import think
from engine.tails import TAILS
from tests.engine.board import ANN, Cold, Tails


def test_jax_and_numpy_think_alike():
    mind = TAILS.mind()
    tables = mind.tables.at(TAILS.view(Tails(4, joker="chain").guard(1, 2, 3, 4).state, ANN))
    given = mind.weights, tables.PARTS, tables.observe(tables.turns()), tables.allowed(tables.turns())

    for in_training, in_play in zip(think(*given, jnp), think(*given), strict=True):
        np.testing.assert_allclose(in_training, in_play, atol=1e-3)


def test_a_new_network_soon_learns_who_is_ahead():
    course = COURSES["cold"]._replace(batches=6, games=64, past_selves=1, width=32, item_width=16, rate=0.05)
    *_, last = by_self_play(COLD, COLD.mind().tables, course, seed=0)

    def chance(*points):
        board = Cold(4, round=7)
        for seat, each in enumerate(points):
            board.change(seat, points=each, attacks=1, blanks=1)
        sight = Sight(COLD.view(board.state, ANN), board.legal(ANN), (), ())
        return max(Mind(COLD.mind().tables, last.weights).opinion(sight).chances.values())

    assert sorted(last.weights) == sorted(LAYERS)
    assert chance(90, 20, 20, 20) > 0.5
    assert chance(20, 90, 20, 20) < 0.15


def test_an_exploiter_starts_as_hard_and_learns_while_hard_stays_frozen():
    hard = COLD.mind()
    before = hard.weights["table"].copy()

    (only,) = by_beating(COLD, hard, "club", against_hard(COURSES["cold"])._replace(batches=1, games=160), 0)

    assert 0 < abs(only.weights["table"] - before).max() < 0.01
    assert np.array_equal(hard.weights["table"], before)


def test_every_other_kind_of_table_is_trained_on():
    rng = Random(0)

    assert len({further_table(TAILS, rng) for _ in range(3000)}) == 6 * 7 - 2
