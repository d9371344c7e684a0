"""Pairing, standings and the course of a tournament."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.table import commands as c
from engine.table.clock import MINUTE
from engine.table.decide import open_table
from engine.table.facts import Opened
from engine.table.placing import points_for, sixths_for
from engine.table.terms import Terms
from engine.tournament import rules
from engine.tournament.pairing import draw, table_sizes
from engine.tournament.standings import champions, standings
from engine.tournament.state import Meeting, Tournament
from tests.engine.table.room import ANN, BOB, Room


def played(round, rng):
    def points(meeting):
        places = [rng.randint(1, 4) for _ in range(max(2, len(meeting.entrants)))]
        return tuple(points_for(seat, places) for seat in range(len(meeting.entrants)))

    return tuple(Meeting(meeting.entrants, points(meeting)) for meeting in round)


def history(people, rounds, seed):
    rng, before = Random(seed), []
    for _ in range(rounds):
        before.append(played(draw(range(people), before, rng), rng))
    return before


def repeats(tables, before):
    met = Counter(
        frozenset(pair) for round in before for each in round for pair in combinations(each.entrants, 2)
    )
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


@pytest.mark.parametrize(
    ("people", "sizes"),
    [(1, [1]), (4, [4]), (6, [6]), (7, [4, 3]), (11, [4, 4, 3]), (14, [5, 5, 4]), (200, [5] * 40)],
)
def test_there_are_as_few_tables_as_hold_everybody_at_five_seats(people, sizes):
    assert table_sizes(people) == sizes


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2, 3, 4, 5], [100, 75, 50, 25, 0]),
        ([1, 1, 3, 4], [83, 83, 33, 0]),
        ([1, 1, 3, 4, 4], [88, 88, 50, 13, 13]),
    ],
)
def test_a_game_gives_the_share_of_other_seats_beaten_and_half_for_a_tie(places, points):
    assert [points_for(seat, places) for seat in range(len(places))] == points


def test_a_tie_goes_to_whoever_met_the_stronger_rivals():
    first = (Meeting((0, 1), (100, 0)), Meeting((2, 3), (100, 0)))
    second = (Meeting((0, 2), (100, 0)), Meeting((1, 3), (100, 0)))

    table = standings(range(5), [first, second])

    assert [(each.entrant, each.points, each.strength, each.place) for each in table] == [
        (0, 200, Fraction(100), 1),
        (1, 100, Fraction(100), 2),
        (2, 100, Fraction(100), 2),
        (3, 0, Fraction(100), 4),
        (4, 0, Fraction(0), 5),
    ]
    assert champions(table) == [0]
    assert champions(standings(range(4), [])) == []


@given(st.integers(4, 60), st.integers(0, 6), st.integers())
def test_a_draw_seats_everybody_once_near_their_place_and_no_swap_of_neighbours_is_overlooked(
    people, rounds, seed
):
    before = history(people, rounds, seed)
    places = {each.entrant: each.place for each in standings(range(people), before)}

    tables = [list(meeting.entrants) for meeting in draw(range(people), before, Random(seed))]

    assert sorted(entrant for table in tables for entrant in table) == list(range(people))
    assert [len(table) for table in tables] == table_sizes(people)
    for upper, far_below in zip(tables, tables[3:], strict=False):
        assert max(map(places.get, upper)) <= min(map(places.get, far_below))
    if len(tables) == 2:
        for a in tables[0]:
            for b in tables[1]:
                swapped = [[{a: b, b: a}.get(each, each) for each in table] for table in tables]
                assert repeats(swapped, before) >= repeats(tables, before)


@given(st.integers(4, 60), st.integers(1, 7), st.integers())
def test_standings_add_up_and_do_not_depend_on_the_order_of_tables(people, rounds, seed):
    before = history(people, rounds, seed)

    table = standings(range(people), before)

    assert sum(each.points for each in table) == sum(sum(m.points) for round in before for m in round)
    merits = [(each.points, each.strength) for each in table]
    assert [each.place for each in table] == [1 + sum(other > merit for other in merits) for merit in merits]
    assert standings(reversed(range(people)), [round[::-1] for round in before[::-1]]) == table


def test_the_first_round_goes_by_lot_and_later_ones_avoid_most_repeat_meetings():
    assert draw(range(14), [], Random(1)) != draw(range(14), [], Random(2))
    before = history(100, 2, seed=0)

    ranked = [each.entrant for each in standings(range(100), before)]
    by_place_alone = [ranked[start : start + 5] for start in range(0, 100, 5)]

    drawn = [meeting.entrants for meeting in draw(range(100), before, Random(0))]

    assert repeats(drawn, before) < repeats(by_place_alone, before) / 3


def signed_up(people=4, rounds=2, **more):
    return Tournament("tails", {}, rounds, 60, 1, host=0, entered=tuple(range(people)), **more)


def in_round_one(**more):
    return rules.mark_dealt(rules.start(signed_up(**more), Random(0)), 1)


def test_a_set_time_brings_one_reminder_and_then_the_start():
    tournament = signed_up(starts_at=60 * MINUTE)
    assert rules.wake(tournament, 49 * MINUTE, Random(0)) == tournament

    reminded = rules.wake(tournament, 50 * MINUTE, Random(0))

    assert (reminded.reminded, rules.wake_at(reminded)) == (True, 60 * MINUTE)
    assert rules.wake(reminded, 60 * MINUTE, Random(0)).status == "playing"
    assert rules.wake(rules.leave(reminded, 3), 60 * MINUTE, Random(0)).closed_because == "too_few"


def test_a_table_counts_once_and_whoever_missed_it_is_out_until_they_come_back():
    counted = rules.count(in_round_one(), 1, 0, {0: 600, 1: 400}, missing=[2, 3])
    assert rules.count(counted, 1, 0, {1: 100}, missing=[0]) == counted
    assert (counted.entered, counted.absent) == ((0, 1), (2, 3))

    in_break = rules.join(rules.join(rules.wake(counted, 1000, Random(0)), 3), 9)
    assert rules.wake(in_break, 30_999, Random(0)) == in_break
    second = rules.wake(in_break, 31_000, Random(0))

    assert sorted(second.drawn[1][0].entrants) == [0, 1, 3, 9]
    assert rules.join(second, 2) == c.Refusal("wrong_status", "last_round")


def test_it_ends_after_its_last_round_or_when_nobody_is_left():
    last = rules.count(in_round_one(rounds=1), 1, 0, {0: 100}, missing=[])
    assert rules.wake(last, 1000, Random(0)).status == "over"

    deserted = rules.wake(rules.count(in_round_one(), 1, 0, {}, missing=range(4)), 1000, Random(0))
    assert rules.wake(deserted, MINUTE, Random(0)).status == "over"


def test_a_table_that_is_dealt_as_it_opens_gets_only_the_computers_that_the_game_needs():
    opening = Opened.on_terms("cold", {}, Terms(60, started_by="opening"))

    def computers(people):
        table = open_table(opening, 0, [], 0, Random(0), range(people)).table
        assert (table.status, table.host) == ("playing", None)
        return len(table.players) - len(table.people)

    assert [computers(people) for people in (1, 2, 3, 6)] == [2, 1, 0, 0]


def test_a_table_that_others_wait_for_waits_one_turn_for_the_absent_and_never_stops():
    room = Room("tails", people=2, terms=Terms(60, must_finish=True)).start()
    assert room.ask(ANN, c.Stop()) == "wrong_status"

    room.play(ANN).wake_when_due()

    assert room.player(BOB).away
    assert room.do(ANN, c.Leave()).table.status == "over"


def test_a_tournament_adds_its_games_up_before_it_rounds_and_stored_points_stand():
    tournament = replace(in_round_one(), drawn=((Meeting((0, 1, 2, 3)),),) * 2)
    for round, places in enumerate(([1, 2, 3, 4], [3, 2, 1, 4]), 1):
        earned = {seat: sixths_for(seat, places) for seat in range(4)}
        tournament = rules.count(tournament, round, 0, earned, missing=[])
    stored = [(Meeting(each.entrants, each.points),) for [each] in tournament.drawn]

    assert [(each.points, each.place) for each in standings([], tournament.drawn)] == [
        *[(133, 1)] * 3,
        (0, 4),
    ]
    assert [each.points for each in standings([], stored)] == [134, 133, 133, 0]


@pytest.mark.parametrize("break_has_begun", [False, True])
def test_a_break_does_not_last_the_hour_by_which_the_clock_was_set_back(break_has_begun):
    before, chance = 1_800_000_000_000, Random(1)
    state = rules.start(Tournament("cold", {}, 2, 60, before, entered=(0, 1, 2, 3)), chance)
    state = rules.count(rules.mark_dealt(state, 1), 1, 0, {0: 600}, [])
    state = rules.wake(state, before, chance) if break_has_begun else state
    now = before - 60 * MINUTE

    state = rules.wake(state, now, chance)

    assert state.next_round_at == now + rules.BREAK
    assert len(rules.wake(state, now + rules.BREAK, chance).drawn) == 2
