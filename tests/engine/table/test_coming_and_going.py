"""People who wait, leave, are frozen out or come again, and the one result that follows."""

import dataclasses

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.table import commands as c
from engine.table.clock import HOUR, starts_at
from engine.table.placing import placings, took_part
from engine.table.playing import if_leaving, stop_votes_needed
from engine.table.terms import Terms
from tests.engine.table.room import ANN, BOB, EVE, MAX, MINUTE, SECOND, Room


def rig(room, member, **fields):
    """Cold Games: set a player's points or freeze cards."""
    state, seat = room.table.state, room.seat(member)
    players = tuple(replace(p, **fields) if at == seat else p for at, p in enumerate(state.players))
    is_out = fields.get("freezes", 0) >= 3
    to_move = tuple(each for each in state.to_move if not (is_out and each == seat))
    match = replace(room.table.match, state=replace(state, players=players, to_move=to_move))
    room.table = replace(room.table, match=match)
    return room


def placing(room, member):
    return placings(room.table)[room.seat(member)]


def test_the_public_wait_is_that_of_the_people_who_are_there():
    room = Room(people=1, public=True).wait(10 * SECOND).do(BOB, c.Join())
    assert starts_at(room.table) == room.now + 5 * SECOND

    assert starts_at(room.do(ANN, c.Leave()).table) == room.now + 15 * SECOND


def test_a_public_table_has_no_host_at_any_stage():
    room = Room(people=3, public=True).wait(2 * MINUTE)
    assert room.ask(ANN, c.Start()) == "not_host"

    room.do(MAX, c.Join()).do(None, c.Wake())

    assert (room.table.status, room.table.host) == ("playing", None)
    assert room.ask(ANN, c.PauseGame()) == "not_host"


def test_when_the_last_person_leaves_frozen_out_the_game_ends_and_they_have_not_forfeited():
    room = rig(Room(people=2, computers=2).start(), ANN, freezes=3).do(BOB, c.Leave())

    room.do(ANN, c.Leave())

    assert room.table.status == "over"
    assert (placing(room, ANN).left, placing(room, BOB).left) == (False, True)


@pytest.mark.parametrize(
    ("people", "must_finish", "freezes", "told", "then"),
    [
        (2, False, 0, "replaced", ("playing", False)),
        (2, True, 0, "replaced", ("playing", False)),
        (1, False, 0, "paused", ("playing", True)),
        (1, True, 0, "played_out", ("over", False)),
        (2, False, 3, "no_change", ("playing", False)),
    ],
)
def test_a_person_is_told_what_leaving_comes_to(people, must_finish, freezes, told, then):
    room = Room(people=people, computers=3, terms=Terms(must_finish=must_finish)).start()
    rig(room, ANN, freezes=freezes)

    assert if_leaving(room.table, room.seat(ANN)) == told
    table = room.do(ANN, c.Leave()).table
    assert (table.status, table.pause is not None) == then


def test_a_host_who_is_frozen_out_hands_the_table_to_those_who_play_and_blocks_no_stop():
    room = rig(Room(people=2, computers=2).start(), ANN, freezes=3).play(BOB).wake_when_due()

    assert (room.table.host, stop_votes_needed(room.table)) == (BOB, 1)
    assert room.do(BOB, c.PauseGame()).do(BOB, c.Stop()).table.status == "closed"


def test_of_two_who_are_frozen_out_the_one_with_more_points_places_higher_though_they_leave():
    room = Room(people=4).start()
    rig(rig(room, ANN, freezes=3, points=30), BOB, freezes=3, points=10).do(ANN, c.Leave()).finish()

    assert placing(room, ANN).place < placing(room, BOB).place


def test_a_leaver_whose_seat_wins_is_last_and_the_best_of_the_others_wins():
    room = rig(rig(Room().start(), ANN, points=900), BOB, points=400).do(ANN, c.Leave())
    while room.table.to_move:
        awaited = [member for member in (BOB, EVE) if room.seat(member) in room.table.to_move]
        room.play(*awaited) if awaited else room.wake_when_due()

    assert room.table.result.winners == (room.seat(ANN),)
    assert [(placing(room, each).place, placing(room, each).won) for each in (ANN, BOB, EVE)] == [
        (3, False),
        (1, True),
        (2, False),
    ]


def test_coming_back_for_the_last_round_does_not_make_the_stand_ins_game_ones_own():
    room = Room("tails", people=2).start().do(ANN, c.Leave())
    while room.table.view(None).round < 9:
        room.play(BOB) if room.seat(BOB) in room.table.to_move else room.wake_when_due()

    room.do(ANN, c.Join()).finish()

    assert (placing(room, ANN).left, placing(room, BOB).won) == (True, True)


@pytest.mark.parametrize(("choices", "counts"), [(0, False), (4, False), (5, True)])
def test_taking_part_takes_five_choices_of_ones_own(choices, counts):
    room = Room("tails", people=2).start()
    while room.table.match.chosen.count(room.seat(ANN)) < choices:
        room.play(ANN if room.seat(ANN) in room.table.to_move else BOB)

    room.do(ANN, c.Leave()).finish()

    assert (took_part(room.table, room.seat(ANN)), took_part(room.table, room.seat(BOB))) == (counts, True)
    assert room.stored_table() == room.table


def test_a_vote_to_stop_can_be_taken_back_and_leaves_with_its_voter():
    room = Room(people=4).start().do(ANN, c.Stop()).do(BOB, c.Stop())
    assert room.do(ANN, c.Stop(withdraw=True)).table.stop_votes == {BOB}
    assert room.do(BOB, c.Leave()).stored_table().stop_votes == set()


def test_votes_are_counted_again_when_somebody_who_has_not_voted_leaves():
    room = Room(people=4).start().do(ANN, c.Stop()).do(BOB, c.Stop())

    assert room.do(EVE, c.Leave()).table.status == "closed"


def test_a_rematch_keeps_each_players_seat_and_look_for_a_minute():
    room = Room("tails", people=1, options={"trickster": True}, terms=Terms(kept_looks=(1, 4)))

    assert room.ask(MAX, c.Join()) == "seats_kept"
    assert room.ask(ANN, c.ChooseLook(4)) == "look_taken"
    assert room.do(BOB, c.Join(look=4)).player(BOB).look == 4
    assert room.wait(MINUTE).do(MAX, c.Join()).player(MAX).look == 2


def test_a_new_level_reaches_the_computers_that_are_seated_and_those_that_fill_up():
    room = Room("tails", people=1, computers=2).do(ANN, c.Configure(leader=1))

    room.do(ANN, c.Configure(level="hard")).do(ANN, c.Start(4))

    assert [player.level for player in room.table.players if player.computer] == ["hard"] * 3
    assert room.table.players[0].look == 1


def test_a_computer_that_fails_in_a_quick_hunt_passes_and_refuses_nobodys_move(monkeypatch):
    def computer(sight, level, rng):
        return rng.choice(sight.legal) if sight.view.phase != "hunt" else 1 / 0

    monkeypatch.setitem(GAMES, "tails", dataclasses.replace(GAMES["tails"], computer=computer))

    assert Room("tails", people=1, computers=3, terms=Terms(quick_hunts=True)).start().finish().table.result


def test_a_long_turn_gets_back_what_outages_took_and_a_short_one_gets_it_all():
    slow = Room(turn_seconds=43200).start()
    began = slow.now
    outages = [
        (began - 9000, began - 5000),
        (began + HOUR, began + 2 * HOUR),
        (began + 3 * HOUR, began + 3 * HOUR + 3000),
    ]
    assert slow.wait(12 * HOUR).wake(outage_ended=outages[-1][1], outages=outages).time_left == HOUR + 3000

    quick = Room(turn_seconds=20).start()
    outages = [(quick.now + 1000, quick.now + 4000)]
    assert quick.wait(20 * SECOND).wake(outage_ended=outages[0][1], outages=outages).time_left == 20 * SECOND
