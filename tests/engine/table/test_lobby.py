from random import Random

import pytest

from engine.table import commands as c
from engine.table.clock import starts_at
from engine.table.decide import open_table
from engine.table.facts import Opened
from tests.engine.table.room import ANN, BOB, DAY, EVE, MAX, MINUTE, SECOND, Room


@pytest.mark.parametrize(
    "opening", [Opened("chess", {}), Opened("cold", {"sharing": "none"}), Opened("cold", {}, turn_seconds=0)]
)
def test_a_table_with_an_unknown_game_option_or_pace_is_refused(opening):
    assert open_table(opening, ANN, [c.Join()], 0, Random(0)).code == "bad_message"


def test_anyone_may_sit_while_there_is_room():
    room = Room(people=1)
    assert [room.ask(member, c.Join()) for member in range(1, 9)] == [None] * 5 + ["table_full"] * 3
    assert room.ask(ANN, c.AddComputer()) == "table_full"


def test_joining_when_seated_is_no_error_and_no_change():
    room = Room(people=6)
    assert room.do(BOB, c.Join()).table.version == 6
    assert room.start().do(BOB, c.Join()).table.version == 7


def test_nobody_sits_down_after_the_start():
    assert Room().start().ask(MAX, c.Join()) == "wrong_status"


@pytest.mark.parametrize("command", [c.Start(), c.AddComputer(), c.Remove(2), c.Configure(), c.Stop()])
def test_only_the_host_starts_adds_removes_configures_and_closes(command):
    room = Room()
    assert [room.ask(member, command) for member in (MAX, BOB, ANN)] == ["not_seated", "not_host", None]


def test_a_start_needs_enough_players_and_may_make_them_up_with_computers():
    room = Room(people=1)
    assert room.ask(ANN, c.Start(fill_to=2)) == "too_few_players"
    assert len(room.table.players) == 1
    assert len(room.do(ANN, c.Start(fill_to=4)).table.players) == 4


def test_whoever_has_waited_ninety_seconds_for_the_host_may_start():
    room = Room()
    assert room.wait(89 * SECOND).ask(BOB, c.Start()) == "not_host"
    assert room.wait(SECOND).do(BOB, c.Start()).table.status == "playing"


def test_when_the_host_leaves_the_next_person_is_host():
    room = Room(people=1, computers=1).do(BOB, c.Join()).do(EVE, c.Join())
    assert room.do(ANN, c.Leave()).do(ANN, c.Join()).table.host == BOB
    assert Room().start().do(ANN, c.Leave()).table.host == BOB


def test_whoever_sits_in_an_abandoned_lobby_is_its_host():
    assert Room(people=1, computers=1).do(ANN, c.Leave()).do(MAX, c.Join()).table.host == MAX


def test_a_removed_person_cannot_sit_again():
    room = Room()
    look = room.player(BOB).look
    assert room.do(ANN, c.Remove(look)).ask(BOB, c.Join()) == "removed"
    assert room.ask(ANN, c.Remove(look)) == "no_such_player"


def test_a_look_may_be_taken_from_a_computer_but_not_from_a_person():
    room = Room(people=2, computers=1)
    assert [room.ask(ANN, c.ChooseLook(look)) for look in (1, 6, 2)] == ["look_taken", "bad_message", None]
    assert [player.look for player in room.table.players] == [2, 1, 0]


def test_options_change_one_at_a_time_and_must_fit_those_seated():
    room = Room("tails", people=4).do(ANN, c.Configure({"bidding": "exact"}))
    assert room.ask(ANN, c.Configure({"trickster": True})) == "too_many_players"
    assert room.ask(ANN, c.Configure({"forfeit": True})) == "bad_message"
    assert room.ask(ANN, c.Configure(turn_seconds=4)) == "bad_message"
    assert room.do(ANN, c.Configure(turn_seconds=20)).table.options.bidding == "exact"
    assert room.start().time_left == 20 * SECOND


def test_seats_are_shuffled_at_the_start():
    assert {Room(seed=seed).start().seat(ANN) for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(("in_group", "idle"), [(True, 15 * MINUTE), (False, DAY)])
def test_an_idle_lobby_closes(in_group, idle):
    room = Room(in_group=in_group).wait(MINUTE).do(MAX, c.Join())
    assert room.wait(idle - 1).wake().table.status == "lobby"
    assert (room.wait(1).wake().table.status, room.table.stopped, room.wakes_in) == ("closed", False, None)


def test_a_public_table_starts_when_four_sit_or_with_computers_after_fifteen_seconds():
    full = Room(people=4, public=True).table
    assert starts_at(full) == full.changed_at
    room = Room(people=1, public=True)
    assert room.wakes_in == 15 * SECOND
    assert (room.wake_when_due().table.status, len(room.table.players)) == ("playing", 4)


def test_a_public_table_that_everybody_left_closes():
    assert Room(people=1, public=True).do(ANN, c.Leave()).wake_when_due().table.status == "closed"


def test_no_stranger_removes_another():
    assert Room(people=2, public=True).ask(ANN, c.Remove(1)) == "not_host"
