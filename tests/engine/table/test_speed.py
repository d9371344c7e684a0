"""A fast game against computers."""

import pytest

from engine.games import GAMES
from engine.table import commands as c
from engine.table.clock import COMPUTER_PAUSE, FAST_COMPUTER_PAUSE
from engine.table.notes import Note
from engine.table.terms import Terms
from tests.engine.table.room import ANN, BOB, SECOND, Room

PAUSES_IN_A_GAME = 6 * SECOND
"""The other nine of fifteen seconds are for the Mini App's motion: see `tempo.test.ts`."""


@pytest.mark.parametrize("rule_set", ["rulebook", "club"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_pauses_of_a_whole_fast_game_add_up_to_a_few_seconds(game, rule_set):
    for seed, computers in enumerate([2, 3, 4, 5, 5]):
        room = Room(game.id, 1, computers, seed, game.rule_sets[rule_set], Terms())
        room.notes = {ANN: Note(fast=True)}
        began = room.do(ANN, c.Start(quick_if_alone=True)).now

        assert 0 < room.finish().now - began <= PAUSES_IN_A_GAME


def test_a_fast_pause_is_the_same_whatever_a_computer_holds():
    room, pauses = Room("tails", 1, 3, terms=Terms(quick_hunts=False)).start(), set()
    room.notes = {ANN: Note(fast=True)}

    while room.table.to_move:
        if room.seat(ANN) in room.table.to_move:
            room.play(ANN)
        else:
            pauses.add(room.wakes_in)
            room.wake_when_due()

    assert pauses == {FAST_COMPUTER_PAUSE}


def test_with_a_second_person_the_game_goes_at_the_usual_pace():
    room = Room("cold", 1, 3).start()
    room.notes = {ANN: Note(fast=True), BOB: Note(fast=True)}
    assert room.wakes_in == FAST_COMPUTER_PAUSE

    room.do(BOB, c.TakeOver((room.seat(ANN) + 1) % 4))

    assert room.wakes_in == COMPUTER_PAUSE
