"""Quick hunts: who is not asked, and that nobody can tell why."""

import msgspec
import pytest

from engine.table import commands as c
from engine.table import facts as f
from engine.table.notes import Note, plan_of
from engine.table.noting import with_plan
from engine.table.terms import Terms
from engine.table.waking import thinking_computers
from engine.tails.cards import JOKER, Deal
from engine.tails.events import Passed
from engine.tails.moves import Bid, Guard, Pass, Pick
from tests.engine.table.room import ANN, BOB, EVE, Room

CLUB = {"bidding": "exact", "joker": "number"}


def play(room, member, move):
    return room.do(member, c.Play(room.table.turn, msgspec.to_builtins(move)))


def plan(room, member, *moves, round=1):
    """The refusal's code, or None."""
    note = with_plan(Note(), room.table, room.seat(member), round, msgspec.to_builtins(moves))
    if isinstance(note, c.Refusal):
        return note.code
    room.notes[member] = note
    return None


def hunt(*hands, options=CLUB):
    """Ann, Bob and Eve in that order, guarded by 1, 2 and 3. The hunt opens at 4."""
    room = Room("tails", options=options)
    started = f.Started((0, 1, 2), Deal((4, 5, 6, 7, 8, 9, 1, 2, 3)), "salt", 1)
    room.log.append(f.Entry(room.now, (started, f.TurnBegan(60_000))))
    room.table = room.stored_table()
    for member in (ANN, BOB, EVE):
        play(room, member, Guard(member + 1))
    for member, hand in enumerate(hands):
        play(room, member, Pick(hand))
    return room


@pytest.mark.parametrize(
    ("options", "chosen", "is_on"),
    [({}, None, False), (CLUB, None, True), (CLUB, False, False), ({"bidding": "exact"}, True, True)],
)
def test_club_implies_quick_hunts_unless_the_host_says_otherwise(options, chosen, is_on):
    assert Room("tails", options=options, terms=Terms(quick_hunts=chosen)).table.quick_hunts == is_on


def test_a_run_of_forced_passes_is_one_entry_with_the_move_before_it():
    room = hunt((4, 8, 9), (7, 8, 9), (7, 8, 9))

    play(room, ANN, Bid(4))

    assert room.log[-1].facts[:3] == (f.Moved(0, Bid(4)), f.MovedFor(1, Pass()), f.MovedFor(2, Pass()))
    assert (room.table.view(None).round, room.table.view(None).phase) == (2, "pick")


def test_a_planned_pass_and_a_forced_one_leave_the_same_entry_and_the_same_view():
    forced, planned = hunt((4, 8, 9), (7, 8, 9), (5, 8, 9)), hunt((4, 8, 9), (5, 8, JOKER), (5, 8, 9))
    assert plan(planned, BOB, Pass()) is None

    for room in (forced, planned):
        play(room, ANN, Bid(4))

    assert planned.log[-1] == forced.log[-1]
    assert [planned.table.view(seat) for seat in (None, 0, 2)] == [forced.table.view(s) for s in (None, 0, 2)]
    assert (planned.table.to_move, planned.wakes_in) == ((2,), forced.wakes_in)


def test_a_planned_bid_is_made_when_it_fits_even_with_a_planned_pass():
    room = hunt((4, 8, 9), (6, 8, JOKER), (5, 8, 9))
    plan(room, BOB, Pass(), Bid(6))

    play(room, ANN, Bid(4))
    play(room, EVE, Bid(5))

    assert room.table.match.moves[-6:] == (
        (1, Pass()),
        (2, Bid(5)),
        (0, Pass()),
        (1, Bid(6)),
        (2, Pass()),
        (0, Pass()),
    )


def test_a_choice_that_the_plan_does_not_cover_is_still_asked():
    room = hunt((4, 8, 9), (5, 8, 9), (7, 8, 9))
    plan(room, BOB, Bid(8))

    assert play(room, ANN, Bid(4)).legal(BOB) == [Bid(5), Pass()]


def test_a_plan_made_as_the_turn_arrives_is_played_after_the_usual_pause():
    room = hunt((4, 8, 9), (7, 8, 9), (7, 8, 9))
    plan(room, ANN, Bid(4))

    assert room.wakes_in == 800
    assert (0, Bid(4)) in room.wake_when_due().table.match.moves


def test_a_plan_holds_only_cards_in_hand_and_ends_with_its_round():
    room = hunt((4, 8, 9), (7, 8, 9), (7, 8, 9))
    assert plan(room, BOB, Bid(5)) == "illegal_move"
    assert plan(room, BOB, Pass(), round=2) == "stale_turn"
    assert plan(hunt((4, 8, 9), (7, 8, 9), (7, 8, 9), options={}), BOB, Pass()) == "bad_message"
    plan(room, BOB, Pass())

    play(play(room, ANN, Bid(4)), BOB, Pick((5, 8, 9)))

    assert plan_of(room.table, 1, room.notes) == []


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nobody_is_asked_to_pass_and_a_computer_never_passes_after_a_pause(level):
    quick_passes = 0
    for seed in range(4):
        room = Room("tails", people=1, seed=seed, options=CLUB).do(ANN, c.Start(4, level))
        while (table := room.table).to_move:
            assert all(table.game.legal(table.state, seat) != [Pass()] for seat in table.to_move)
            if room.seat(ANN) in table.to_move:
                room.play(ANN, index=0)
            else:
                assert table.view(None).phase != "hunt" or thinking_computers(table) == []
                assert room.wake_when_due().log[-1].facts[0].move != Pass()
        quick_passes += sum(isinstance(event, Passed) for event in room.table.events)
        assert room.stored_table() == room.table
    assert quick_passes > 100


def test_a_computer_is_not_told_which_passes_were_quick():
    quick, slow = hunt((4, 8, 9), (5, 8, 9), (5, 8, 9)), hunt((4, 8, 9), (5, 8, 9), (5, 8, 9))
    plan(quick, BOB, Pass())

    play(quick, ANN, Bid(4))
    play(play(slow, ANN, Bid(4)), BOB, Pass())

    assert quick.table.sight(2) == slow.table.sight(2)


@pytest.mark.parametrize(
    ("people", "chosen", "is_on"), [(1, None, True), (2, None, False), (1, False, False)]
)
def test_a_start_may_ask_for_quick_hunts_for_one_person_alone(people, chosen, is_on):
    room = Room("tails", people=people, terms=Terms(quick_hunts=chosen)).do(
        ANN, c.Start(4, quick_if_alone=True)
    )

    assert room.stored_table().quick_hunts == is_on
