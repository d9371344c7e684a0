"""Tables whose terms fix the deal, and the computers' chance with it."""

from random import Random

import pytest

from engine.games import GAMES
from engine.table import commands as c
from engine.table.terms import Terms
from tests.engine.table.room import ANN, Room


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_same_moves_get_the_same_answers_however_quick_the_person_is(game):
    options = game.rule_sets[game.recommended]
    terms = Terms(seats_by_lot=False, deal=game.deal(game.read_options(options), Random(1)), salt="the day's")

    def moves(seed, waits_for_computers):
        room = Room(game.id, people=1, seed=seed, options=options, terms=terms).do(ANN, c.Start(4, "hard"))
        while to_move := room.table.to_move:
            if to_move == (0,) or (0 in to_move and not waits_for_computers):
                room.play(ANN, index=0)
            else:
                room.wake_when_due()
        return room.table.match.moves

    assert moves(1, waits_for_computers=True) == moves(2, waits_for_computers=False)
