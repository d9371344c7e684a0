import pytest

from engine.cold.moves import Surrender
from engine.table import commands as c
from engine.table.events import CameBack, ComputerTookOver, TimedOut
from engine.table.notes import Note
from engine.tails.moves import Pass
from tests.engine.table.room import ANN, BOB, DAY, EVE, MAX, MINUTE, SECOND, Room


@pytest.mark.parametrize(
    ("opening", "seconds"),
    [({}, 60), ({"turn_seconds": 20}, 20), ({"turn_seconds": 43200}, 43200), ({"in_chat": True}, 63)],
)
def test_a_turn_lasts_its_pace_and_three_seconds_more_in_a_chat(opening, seconds):
    assert Room(**opening).start().time_left == seconds * SECOND


def test_a_newcomer_has_twice_the_time_in_the_first_round():
    room = Room(people=2).do(EVE, c.Join(newcomer=True)).start()
    assert room.time_left == 120 * SECOND
    assert room.play(ANN, BOB, EVE, ANN, BOB, EVE).time_left == 60 * SECOND


def test_a_person_alone_with_computers_has_no_clock_unless_they_ask():
    assert Room(people=1, computers=2).start().time_left is None
    assert Room(people=1, computers=2, turn_seconds=60).start().time_left == 60 * SECOND


def test_computers_answer_after_their_pause_which_the_time_scale_shortens():
    room = Room(people=1, computers=2).start()
    assert len(room.wait(600).wake().table.to_move) == 3
    assert room.wake(time_scale=0.5).table.to_move == (room.seat(ANN),)


def test_a_computers_move_for_an_earlier_turn_is_dropped():
    room = Room(people=2, computers=1).start().wait(2 * SECOND)
    seat = next(seat for seat, player in enumerate(room.table.players) if player.computer)
    move = room.table.sight(seat).legal[0]
    assert seat in room.do(None, c.Wake({}, {seat: move}, room.table.turn - 1)).table.to_move


def test_a_turn_that_runs_out_plays_the_fallback():
    room = Room().start().play(ANN, BOB, EVE).play(ANN, BOB, index=0)
    assert room.wait(MINUTE - 1).wake().table.to_move == (room.seat(EVE),)
    assert room.wait(1).wake().last_move(EVE) == Surrender()
    assert TimedOut(room.seat(EVE)) in room.table.events


def test_a_secret_fallback_is_not_a_known_card():
    rooms = [Room(seed=seed).start().wake_when_due() for seed in range(12)]
    assert {room.last_move(ANN).card for room in rooms} == {"attack", "blank"}


@pytest.mark.parametrize(("age", "cards"), [(0, {"attack"}), (1, {"attack", "blank"})])
def test_the_fallback_keeps_what_was_half_chosen_in_this_turn(age, cards):
    rooms = [Room(seed=seed).start() for seed in range(12)]
    for room in rooms:
        room.notes[ANN] = Note(draft={"card": "attack"}, draft_turn=room.table.turn - age)
    assert {room.wake_when_due().last_move(ANN).card for room in rooms} == cards


def test_half_a_pick_is_completed():
    room = Room("tails", people=2).start().play(ANN).play(BOB, index=0)
    room.notes[ANN] = Note(draft={"cards": [7, 0]}, draft_turn=room.table.turn)
    assert {0, 7} < set(room.wake_when_due().last_move(ANN).cards)


def test_a_computer_takes_over_after_two_misses_in_a_row_and_from_then_on_after_one():
    room = Room().start()
    assert not room.play(ANN, BOB).wake_when_due().player(EVE).computer
    assert room.play(ANN, BOB).wake_when_due().player(EVE).computer
    assert ComputerTookOver(room.seat(EVE)) in room.table.events
    assert not room.do(EVE, c.Join()).player(EVE).computer
    assert room.play(ANN, BOB).wake_when_due().player(EVE).computer


def test_a_move_between_two_misses_starts_the_count_again():
    room = Room().start().play(ANN, BOB).wake_when_due().play(ANN, BOB, EVE)
    assert not room.play(ANN, BOB).wake_when_due().player(EVE).computer


def test_a_computer_plays_for_whoever_left_until_they_move_again():
    room = Room().start().do(EVE, c.Leave())
    assert room.seat(EVE) not in room.wake_when_due().table.to_move
    assert not room.play(ANN, BOB).play(EVE).player(EVE).computer
    assert CameBack(room.seat(EVE)) in room.table.events


@pytest.mark.parametrize(("turn_seconds", "wait"), [(300, DAY), (3600, 7 * DAY)])
def test_a_deserted_table_pauses_and_closes_after_a_day_or_a_slow_one_after_a_week(turn_seconds, wait):
    room = (
        Room(people=2, computers=1, turn_seconds=turn_seconds).start().do(ANN, c.Leave()).do(BOB, c.Leave())
    )
    assert (room.time_left, room.wakes_in) == (None, wait)
    assert room.wait(wait - 1).wake().table.match.moves == ()
    assert room.wait(1).wake().table.status == "closed"


def test_a_table_where_all_were_replaced_goes_on_when_one_comes_back():
    room = Room().start().wake_when_due().wake_when_due()
    assert room.wakes_in == DAY
    assert (room.wait(MINUTE).do(BOB, c.Join()).time_left, room.table.host) == (MINUTE, BOB)


def test_a_player_who_is_out_has_not_left():
    room = Room(people=4).start()
    for member in (ANN, BOB, EVE, MAX):
        aim = {"type": "aim", "card": "attack", "target": room.seat(BOB if member == ANN else ANN)}
        room.do(member, c.Play(room.table.turn, aim))
    room.play(ANN, BOB, EVE, MAX, index=0).do(ANN, c.Leave()).do(ANN, c.Join())
    assert (room.table.view(None).players[room.seat(ANN)].freezes, len(room.table.players)) == (3, 4)
    room.do(BOB, c.Leave()).do(EVE, c.Leave()).do(MAX, c.Leave())
    assert (room.finish().table.status, room.player(ANN).computer) == ("over", False)


def test_only_the_host_pauses_and_nobody_moves_meanwhile():
    room = Room(computers=1).start()
    assert room.ask(BOB, c.PauseGame()) == "not_host"
    assert room.do(ANN, c.PauseGame()).ask(BOB, room.move(BOB)) == "paused"
    assert room.ask(BOB, c.Resume()) == "not_host"
    assert room.wait(2 * MINUTE).wake().table.match.moves == ()


def test_the_hosts_pauses_last_five_minutes_in_all():
    room = Room().start().do(ANN, c.PauseGame()).wait(2 * MINUTE).do(ANN, c.Resume())
    assert room.do(ANN, c.PauseGame()).wakes_in == 3 * MINUTE
    assert room.wake_when_due().table.pause is None
    assert room.ask(ANN, c.PauseGame()) == "pause_used"


def test_a_pause_stops_the_clock_and_does_not_wind_it_back():
    room = Room().start().wait(50 * SECOND)
    assert room.do(ANN, c.PauseGame()).do(ANN, c.Resume()).time_left == 10 * SECOND
    assert room.do(ANN, c.PauseGame()).wake_when_due().time_left == 10 * SECOND


def test_a_standing_order_passes_after_a_computers_pause_and_only_with_nothing_to_bid():
    room = Room("tails", people=2, seed=3).start().play(ANN).play(BOB, index=0).play(ANN, BOB, index=0)
    leader = room.table.players[0].member
    assert room.legal(leader) == [Pass()], "the seed gives an opening number above the lowest cards"
    assert room.wakes_in == MINUTE
    room.notes[leader] = Note(standing_order=True)
    assert room.wakes_in == 1200
    assert (room.wake_when_due().last_move(leader), room.player(leader).missed) == (Pass(), 0)

    room = Room("tails", people=2, seed=3).start().play(ANN).play(BOB, index=0).play(ANN, BOB)
    room.notes[leader] = Note(standing_order=True)
    assert (len(room.legal(leader)) > 1, room.wakes_in) == (True, MINUTE)


def test_a_standing_order_takes_the_best_card():
    room = Room().start().play(ANN, BOB, EVE).play(ANN, BOB, EVE, index=0)
    steward, best = room.table.players[0].member, max(room.table.view(None).row)
    room.notes[steward] = Note(standing_order=True)
    assert room.wait(1200).wake().last_move(steward).points == best


def test_a_turn_that_began_before_an_outage_gets_its_full_time_again_once():
    room = Room().start().wait(10 * MINUTE)
    outage_ended = room.now - SECOND
    assert (room.wake(outage_ended=outage_ended).time_left, room.table.match.moves) == (MINUTE, ())
    assert len(room.wait(MINUTE).wake(outage_ended=outage_ended).table.match.moves) == 3


def test_an_outage_during_a_pause_gives_the_full_time_too():
    room = Room().start().wait(50 * SECOND).do(ANN, c.PauseGame()).wait(10 * MINUTE)
    assert room.wake(outage_ended=room.now).time_left == MINUTE
