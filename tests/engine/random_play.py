"""Every way to set a game up, and seeded random play."""

from itertools import product
from random import Random

import msgspec
import pytest

from engine.games import GAMES
from engine.records import Replayed


def _set_ups():
    for game in GAMES.values():
        choices = game.option_choices()
        for values in product(*choices.values()):
            options = game.read_options(dict(zip(choices, values, strict=True)))
            for seats in game.seats(options):
                yield pytest.param(game, options, seats, id="-".join(map(str, (game.id, *values, seats))))


every_set_up = pytest.mark.parametrize(("game", "options", "seats"), list(_set_ups()))
every_rule_set = pytest.mark.parametrize(
    ("game", "rules"),
    [
        pytest.param(game, rules, id=f"{game.id}-{rules}")
        for game in GAMES.values()
        for rules in game.rule_sets
    ],
)


def positions(game, options, seats, seed):
    """Each position of one random game, from the first to the last."""
    rng = Random(f"{options} {seats} {seed}")
    state, events = game.start(seats, options, game.deal(options, rng))
    moves = ()
    while True:
        yield Replayed(game, state, moves, events)
        if not (to_move := game.to_move(state)):
            return
        assert len(moves) < 2000, "the game does not end"
        seat = rng.choice(to_move)
        move = rng.choice(game.legal(state, seat))
        state, happened = game.apply(state, seat, move)
        moves, events = (*moves, (seat, move)), events + happened


def record(position):
    """As decoded JSON."""
    game, state = position.game, position.state
    fields = {"format": 1, "game": game.id, "seats": len(game.scores(state)), "options": state.options}
    return msgspec.json.decode(msgspec.json.encode({**fields, "deal": state.deal, "moves": position.moves}))
