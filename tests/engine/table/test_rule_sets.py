"""Rule sets in the lobby, the leader of round 1, and skipping to the result."""

import pytest

from engine.table import commands as c
from engine.table.playing import can_skip
from engine.table.record import record_of
from engine.table.terms import Terms
from engine.tails import TAILS
from tests.engine.table.room import ANN, BOB, EVE, Room


def test_a_rule_set_fixes_its_own_options_and_any_other_mix_is_custom():
    room = Room("tails", terms=Terms()).do(ANN, c.Configure({"trickster": True}))
    assert room.table.rule_set == "rulebook"

    table = room.do(ANN, c.Configure(rule_set="club")).table
    assert (table.rule_set, table.quick_hunts, table.options.trickster) == ("club", True, True)

    table = room.do(ANN, c.Configure({"bidding": "raise"}, rule_set="club")).table
    assert (table.rule_set, table.quick_hunts, table.options.joker) == ("custom", False, "number")


def test_choosing_a_rule_set_brings_back_its_way_of_hunting():
    room = Room("tails").do(ANN, c.Configure(rule_set="club", quick_hunts=False))
    assert not room.do(ANN, c.Configure(turn_seconds=20)).table.quick_hunts
    assert room.do(ANN, c.Configure(rule_set="club")).table.quick_hunts


def test_cold_games_has_a_club_but_no_hunts_and_no_oldest_player():
    room = Room("cold").do(ANN, c.Configure(rule_set="club"))

    assert (room.table.options.forfeit, room.table.options.sharing) == (False, "all")
    assert not room.table.quick_hunts
    assert room.ask(ANN, c.Configure(quick_hunts=True)) == "bad_message"
    assert room.ask(ANN, c.Configure(leader=0)) == "bad_message"


def test_a_table_that_names_no_options_is_under_rulebook_and_its_record_says_so():
    table = Room("tails", terms=Terms()).start().finish().table

    assert table.rule_set == "rulebook"
    assert record_of(table, "abc")["options"] == {"bidding": "raise", "trickster": False, "joker": "chain"}


def test_a_log_that_leaves_the_joker_out_means_own_whatever_else_its_host_changes():
    table = Room("tails").do(ANN, c.Configure({"trickster": True}, turn_seconds=20)).start().finish().table

    assert (table.options.joker, table.rule_set) == ("own", "custom")
    assert record_of(table, "abc")["options"] == {"bidding": "raise", "trickster": True}


@pytest.mark.parametrize(
    ("stored", "joker"),
    [
        ({}, "chain"),
        ({"trickster": True}, "chain"),
        ({"bidding": "raise", "trickster": False}, "chain"),
        ({"bidding": "exact", "trickster": False}, "own"),
        ({"bidding": "raise", "trickster": False, "joker": "number"}, "number"),
        ({"bidding": "raise", "trickster": False, "joker": "own"}, "own"),
    ],
)
def test_only_a_choice_of_the_earlier_rulebook_becomes_todays(stored, joker):
    assert TAILS.as_chosen(stored) == {"bidding": "raise", "trickster": False, **stored, "joker": joker}


@pytest.mark.parametrize("seed", range(5))
def test_whoever_the_host_names_leads_round_1_in_whatever_colour(seed):
    room = Room("tails", seed=seed).do(ANN, c.Configure(leader=2)).do(EVE, c.ChooseLook(5))

    assert room.start().seat(EVE) == 0


def test_a_leader_who_leaves_is_not_followed_by_whoever_takes_their_colour():
    room = Room("tails").do(ANN, c.Configure(leader=1)).do(BOB, c.Leave())

    assert room.table.leader is None
    assert room.ask(ANN, c.Configure(leader=1)) == "no_such_player"


def frozen_out(people):
    """A game of Cold Games that goes on after Ann, who always fights, is out."""
    for seed in range(200):
        room = Room("cold", people=people, computers=6 - people, seed=seed).start()
        while room.table.to_move and not room.table.view(None).players[room.seat(ANN)].out:
            awaited = [member for member in range(people) if room.seat(member) in room.table.to_move]
            room.play(*awaited, index=0) if awaited else room.wake_when_due()
        if room.table.to_move and sum(player.out for player in room.table.view(None).players) == 1:
            return room
    raise AssertionError("Ann was never frozen out")


def test_somebody_who_is_out_with_only_computers_left_skips_to_the_result_in_one_entry():
    room = frozen_out(people=1)
    version = room.table.version
    assert can_skip(room.table)

    room.do(ANN, c.Skip())

    assert (room.table.status, room.table.version) == ("over", version + 1)
    assert room.stored_table() == room.table


def test_nobody_skips_a_game_that_a_person_is_still_in_even_one_who_is_away():
    assert Room("cold", people=1, computers=3).start().ask(ANN, c.Skip()) == "still_playing"
    assert frozen_out(people=2).do(BOB, c.Leave()).ask(ANN, c.Skip()) == "still_playing"
