from random import Random

import pytest

from benchmarks.arena.cold_habits import HABITS
from engine.cold import COLD
from engine.cold.cards import Options
from engine.cold.moves import Fight, Steward, Surrender, Take
from engine.game import Sight
from tests.engine.board import ANN, BOB, EVE, MAX, Cold, blank

SKILLED = pytest.mark.parametrize("level", ["normal", "hard"])
TABLES = pytest.mark.parametrize(
    ("seats", "options"),
    [(3, Options(False, "all")), (4, Options()), (5, Options(False)), (6, Options(sharing="all"))],
)


def choices(board, seat, level):
    sight = Sight(COLD.view(board.state, seat), board.legal(seat), board.events, ())
    return [COLD.computer(sight, level, Random(seed)) for seed in range(20)]


def late_game(round, *points):
    """Everybody has shown every card played, and holds one attack."""
    board = Cold(len(points), round=round)
    for seat, each in enumerate(points):
        board.change(seat, points=each, attacks=1, blanks=8 - round, attacks_shown=2, blanks_shown=round - 3)
    return board


@SKILLED
def test_a_leader_whom_one_more_hit_would_put_out_surrenders(level):
    board = late_game(7, 90, 50, 45, 40).change(ANN, freezes=2)
    board.aim(blank(BOB), blank(ANN), blank(ANN), blank(EVE))

    assert choices(board, ANN, level).count(Surrender()) >= 17


@SKILLED
def test_whoever_needs_the_last_share_to_win_fights_at_any_risk(level):
    board = late_game(8, 55, 60, 30, 30).change(ANN, freezes=2)
    for seat in range(4):
        board.change(seat, attacks=0, blanks=1, attacks_shown=2, blanks_shown=2)
    board.aim(blank(BOB), blank(EVE), blank(ANN), blank(BOB))

    assert choices(board, ANN, level).count(Fight()) >= 17


@SKILLED
def test_a_wand_whose_attacks_have_all_been_shown_frightens_nobody(level):
    board = late_game(6, 45, 10, 50, 40).change(ANN, freezes=2)
    board.change(BOB, attacks=0, blanks=3, attacks_shown=3, blanks_shown=2)
    board.aim(blank(EVE), blank(ANN), blank(MAX), blank(BOB))

    assert choices(board, ANN, level).count(Fight()) >= 18


@SKILLED
def test_the_runner_up_aims_at_the_leader(level):
    board = late_game(7, 60, 15, 70, 10)

    assert [move.target for move in choices(board, ANN, level)].count(EVE) >= 15


def last_to_share(round):
    return Cold(5, round=round).truce().take(20, 20, 10, 10)


def test_a_regular_prefers_the_steward_card_to_a_five_early():
    assert choices(last_to_share(1), 4, "normal").count(Steward()) >= 15


@SKILLED
def test_the_steward_card_is_worthless_in_the_last_round(level):
    assert set(choices(last_to_share(8), 4, level)) == {Take(5)}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_first_aim_cannot_be_foreseen(level):
    assert len(set(choices(Cold(4), ANN, level))) > 1


def test_a_beginner_does_not_surrender_to_nobody_or_leave_the_best_card():
    unthreatened = Cold().aim(blank(BOB), blank(EVE), blank(BOB))

    assert set(choices(unthreatened, ANN, "easy")) == {Fight()}
    assert set(choices(Cold().truce(), ANN, "easy")) == {Take(20)}


@TABLES
def test_every_habit_plays_legal_moves(seats, options):
    rng = Random(seats)
    state, events = COLD.start(seats, options, COLD.deal(options, rng))
    while state.to_move:
        seat = state.to_move[0]
        sight = Sight(COLD.view(state, seat), COLD.legal(state, seat), events, ())
        moves = [habit(sight, rng) for habit in HABITS.values()]
        assert set(moves) <= set(sight.legal)
        state, happened = COLD.advance(state, seat, rng.choice(moves))
        events += happened


@pytest.mark.parametrize("rules", COLD.rule_sets)
def test_no_habit_that_a_rival_puts_on_can_steer_hard(rules):
    def opinion(*earlier_aims):
        board = Cold(4, **COLD.rule_sets[rules]).duel(*earlier_aims, surrender=range(4))
        return COLD.mind().opinion(Sight(COLD.view(board.state, ANN), board.legal(ANN), board.events, ()))

    hounded = blank(BOB), blank(ANN), blank(ANN), blank(ANN)
    spared = blank(EVE), blank(EVE), blank(MAX), blank(BOB)

    assert opinion(*hounded) == opinion(*spared)


def test_a_beginner_fights_about_half_the_time_even_under_every_wand_with_two_freeze_cards():
    board = Cold(4).change(ANN, freezes=2).aim(blank(BOB), blank(ANN), blank(ANN), blank(ANN))

    assert 7 <= choices(board, ANN, "easy").count(Fight()) <= 14
