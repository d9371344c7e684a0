"""Computer players never peek."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import LEVELS
from engine.suggestion import hint, suggest
from tests.engine.random_play import every_set_up, positions
from tests.engine.worlds import another_world


@every_set_up
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
def test_two_games_that_differ_only_in_what_a_seat_cannot_know_get_the_same_move_from_every_level(
    game, options, seats, seed
):
    rng = Random(seed)
    position = rng.choice(list(positions(game, options, seats, seed))[:-1])
    seat = rng.choice(game.to_move(position.state))
    other = another_world(position, seat, rng)

    for level in LEVELS:
        move = suggest(game.id, position.sight(seat), level, seed)

        assert move in game.legal(position.state, seat)
        assert move == suggest(game.id, other.sight(seat), level, seed)
    assert hint(game.id, position.sight(seat), seed) == hint(game.id, other.sight(seat), seed)


@every_set_up
def test_the_worlds_that_the_arenas_searching_rival_samples_fit_its_view_and_can_be_played_out(
    game, options, seats
):
    rng = Random(0)
    for position in list(positions(game, options, seats, 0))[:-1:5]:
        seat = game.to_move(position.state)[0]
        world = game.world(position.sight(seat), rng)

        assert game.view(world, seat) == position.sight(seat).view
        while to_move := game.to_move(world):
            world = game.advance(world, to_move[0], rng.choice(game.legal(world, to_move[0])))[0]
