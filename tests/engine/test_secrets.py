"""Nothing that a seat or a watcher is given depends on what they may not know."""

import dataclasses
import zlib
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from engine.game import Level
from engine.games import GAMES
from tests.engine.random_play import every_set_up, positions
from tests.engine.worlds import another_world


def all_that_reaches(viewer, position):
    game, state = position.game, position.state
    known = {
        "view": game.view(state, viewer),
        "events": position.events,
        "forced": [game.forced(game.view(state, None), seat) for seat in game.to_move(state)],
    }
    if viewer is not None:
        known["sight"] = sight = position.sight(viewer)
        if sight.legal:
            known["computer"] = [game.computer(sight, level, Random(1)) for level in get_args(Level)]
            known["fallback"] = game.fallback(sight.view, sight.legal, Random(1))
    return known


def world_pairs(game, options, seats, every):
    rng = Random(0)
    for index, position in enumerate(positions(game, options, seats, seed=0)):
        if index < 2 * seats or index % every == 0:
            for viewer in (None, rng.choice(game.to_move(position.state) or range(seats))):
                yield viewer, position, another_world(position, viewer, rng)


@every_set_up
def test_changing_all_that_a_viewer_may_not_know_changes_nothing_for_them(game, options, seats):
    changed = 0
    for viewer, position, other in world_pairs(game, options, seats, every=13):
        assert all_that_reaches(viewer, other) == all_that_reaches(viewer, position)
        changed += other.moves != position.moves
    assert changed >= 3


def test_a_game_with_no_disguise_fails():
    game = dataclasses.replace(GAMES["cold"], id="new")

    with pytest.raises(AssertionError, match="Add new to DISGUISES"):
        next(world_pairs(game, game.read_options({}), 3, every=1))


LEAKS = {
    "tails: guard choice": lambda state: [player.guard_choice for player in state.players],
    "tails: hand": lambda state: [player.hand for player in state.players],
    "tails: next iguana card": lambda state: state.deal.iguana[state.round :][:1],
    "tails: Trickster's next card": lambda state: state.hunt.trickster_deck[:1],
    "cold: laid card": lambda state: [player.aim and player.aim.card for player in state.players],
    "cold: early wand": lambda state: [player.aim and player.aim.target for player in state.players],
    "cold: early stance": lambda state: [player.stance for player in state.players],
    "cold: hand": lambda state: state.phase == "sharing" and [player.attacks for player in state.players],
    "cold: next point card": lambda state: state.deal.points[6 * state.round :][:1],
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_view_that_leaks_is_caught(leak):
    honest = GAMES[leak.partition(":")[0]]
    options = honest.read_options({"trickster": True} if honest.id == "tails" else {})

    def leaky_view(state, seat):
        # As a number, because the computer players reckon with this field.
        field = {"tails": "prize", "cold": "rounds"}[honest.id]
        return replace(
            honest.view(state, seat), **{field: 1000 + zlib.crc32(repr(LEAKS[leak](state)).encode()) % 1000}
        )

    pairs = world_pairs(dataclasses.replace(honest, view=leaky_view), options, 3, every=1)
    assert any(all_that_reaches(who, one) != all_that_reaches(who, other) for who, one, other in pairs)
