"""Taking over a seat that a computer was dealt."""

import pytest

from engine.table import commands as c
from engine.table.events import PersonTookOver
from engine.table.latecomers import open_seats
from engine.table.placing import took_part
from engine.table.terms import Terms
from tests.engine.table.room import ANN, BOB, EVE, MAX, SECOND, Room


def running(**more):
    return Room("cold", people=2, computers=2, **more).start()


def computer_seat(room):
    return next(seat for seat, player in enumerate(room.table.players) if player.member is None)


def test_a_latecomer_moves_for_the_seat_and_gets_a_whole_turn():
    room = running().wait(SECOND)
    seat = computer_seat(room)

    room.do(EVE, c.TakeOver(seat))

    assert room.seat(EVE) == seat
    assert room.table.events[-1] == PersonTookOver(seat)
    assert room.time_left == 60 * SECOND
    assert seat in room.wait(5 * SECOND).wake().table.to_move
    assert seat not in room.play(EVE).table.to_move
    assert room.stored_table() == room.table


def test_a_game_of_one_person_gets_a_clock_with_the_second():
    room = Room("cold", people=1, computers=2).start().wake_when_due()
    assert room.time_left is None

    assert room.do(BOB, c.TakeOver(computer_seat(room))).time_left == 60 * SECOND


def test_a_seat_that_waits_for_its_owner_cannot_be_taken():
    room = running().do(BOB, c.Leave())

    assert room.seat(BOB) not in open_seats(room.table)
    assert room.ask(EVE, c.TakeOver(room.seat(BOB))) == "no_such_player"


@pytest.mark.parametrize("seat", [-1, 4])
def test_a_seat_that_does_not_exist_cannot_be_taken(seat):
    assert running().ask(EVE, c.TakeOver(seat)) == "no_such_player"


def test_of_two_who_want_one_seat_the_first_gets_it_and_may_ask_twice():
    room = running()
    seat = computer_seat(room)
    version = room.do(EVE, c.TakeOver(seat)).table.version

    assert room.ask(MAX, c.TakeOver(seat)) == "no_such_player"
    assert room.do(EVE, c.TakeOver(seat)).table.version == version


def test_nobody_gets_to_see_a_second_hand():
    room = running()

    assert room.ask(BOB, c.TakeOver(computer_seat(room))) == "wrong_status"
    assert room.do(BOB, c.Leave()).ask(BOB, c.TakeOver(computer_seat(room))) == "wrong_status"


def test_whoever_was_removed_from_the_lobby_stays_out():
    room = Room("cold", people=3, computers=2)
    room.do(ANN, c.Remove(room.player(EVE).look)).start()

    assert room.ask(EVE, c.TakeOver(computer_seat(room))) == "removed"


def test_only_a_running_game_has_seats_to_take():
    assert Room("cold", people=2, computers=1).ask(EVE, c.TakeOver(2)) == "wrong_status"
    over = running().finish()
    assert over.ask(EVE, c.TakeOver(computer_seat(over))) == "wrong_status"


def test_a_game_that_everybody_has_left_waits_for_them():
    assert open_seats(running().do(ANN, c.Leave()).do(BOB, c.Leave()).table) == []


def test_the_host_forbids_it_in_the_lobby_or_in_mid_game():
    room = Room("cold", people=2, computers=1).do(ANN, c.Configure(latecomers=False))
    room.do(ANN, c.Configure(turn_seconds=20)).start()
    assert room.ask(EVE, c.TakeOver(computer_seat(room))) == "wrong_status"

    assert room.ask(BOB, c.Configure(latecomers=True)) == "not_host"
    assert room.ask(ANN, c.Configure(turn_seconds=60, latecomers=True)) == "wrong_status"
    assert room.do(ANN, c.Configure(latecomers=True)).ask(EVE, c.TakeOver(computer_seat(room))) is None


def test_such_a_seat_is_not_rated_however_long_it_is_played():
    room = Room("tails", people=2, computers=1, terms=Terms()).start()
    room.do(EVE, c.TakeOver(computer_seat(room))).finish()

    assert [took_part(room.table, room.seat(member)) for member in (ANN, BOB, EVE)] == [True, True, False]
