"""The computer players of Tails on Fire show good sense."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.arena.tails_habits import HABITS
from engine.game import LEVELS, Sight
from engine.tails import TAILS
from engine.tails.cards import Deal, Options
from engine.tails.events import Passed
from engine.tails.moves import Bid, Pass
from tests.engine.board import ANN, BOB, EVE, JOKER, Tails, hunt
from tests.engine.random_play import positions

skilled = pytest.mark.parametrize("level", ["normal", "hard"])
CLUB = TAILS.rule_sets["club"]


def sight_of(state, seat, events=()):
    return Sight(TAILS.view(state, seat), TAILS.legal(state, seat), events, ())


def moves(board, seat, level, times=10):
    sight = sight_of(board.state, seat, board.events)
    return {TAILS.computer(sight, level, Random(seed)) for seed in range(times)}


def in_last_round(board):
    deck = board.state.deal.iguana
    board.state = replace(board.state, round=9, deal=Deal((*deck[1:], deck[0])))
    return board


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("bidding", ["raise", "exact"])
def test_nobody_passes_up_a_bid_that_wins_the_game(level, bidding):
    board = in_last_round(hunt([2, 3, 8], [2, 3, 9], [2, 3, 5], opening=8, bidding=bidding, joker="chain"))
    board.give(ANN, (1, 9)).give(BOB, (4, 8)).change(ANN, resting=(JOKER,)).change(EVE, resting=(JOKER, 1))
    assert moves(board.bid(8), BOB, level) == {Bid(9)}


@skilled
def test_in_the_last_round_only_the_theft_that_wins_will_do(level):
    board = in_last_round(hunt([4], [7, 8], [])).give(ANN, (7, 12)).give(BOB, (2, 1)).give(EVE, (8, 3))
    assert moves(board.bid(4), BOB, level) == {Bid(7)}


@skilled
@pytest.mark.parametrize("joker", ["own", "chain"])
def test_the_card_that_robs_a_leader_who_cannot_answer_it_is_picked(level, joker):
    board = Tails(4, joker=joker).guard(1, 2, 3, 4).give(BOB, (9, 14))
    for seat in range(1, 4):
        board.change(seat, resting=(JOKER,))
    assert all(9 in pick.cards for pick in moves(in_last_round(board), ANN, level))


def test_hard_tops_a_nine_with_the_joker_to_save_its_bonfire():
    board = in_last_round(hunt([9], [JOKER], [1])).give(BOB, (9, 14))
    assert moves(board.bid(9), BOB, "hard") == {Bid(JOKER)}


def test_hard_lets_a_harmless_bid_stand_when_its_own_would_invite_a_theft():
    board = in_last_round(hunt([4], [5], [1, 2, 6], bidding="exact")).give(BOB, (6, 14))
    board.change(EVE, resting=(JOKER, 5))
    assert moves(board.bid(4), BOB, "hard") == {Pass()}


@skilled
def test_under_club_the_number_that_robs_the_leaders_joker_is_picked(level):
    board = in_last_round(Tails(4, **CLUB).guard(1, 2, 3, 7)).give(BOB, (JOKER, 14, 5))
    assert all({5, JOKER} & set(pick.cards) for pick in moves(board, ANN, level))


@skilled
@pytest.mark.parametrize("bidding", ["raise", "exact"])
def test_a_joker_is_bid_for_the_bonfire_under_the_number_that_it_would_be(level, bidding):
    board = in_last_round(hunt([4], [JOKER, 8], [], bidding=bidding, joker="number")).give(EVE, (5, 12))
    assert moves(board.bid(4), BOB, level) == {Bid(JOKER)}


@skilled
def test_under_club_the_joker_is_not_kept_at_home_for_the_last_round(level):
    board = Tails(4, **CLUB).guard(1, 2, 3, 9).give(BOB, (5, 9)).give(EVE, (6, 8))
    board.state = replace(board.state, round=8, deal=Deal((1, 2, 3, 5, 6, 7, 8, 4, 9)))
    assert any(JOKER in pick.cards for pick in moves(board, ANN, level))


@skilled
def test_under_club_a_small_prize_is_not_worth_opening_the_way_to_ones_own_bonfire(level):
    board = in_last_round(hunt([4], [5], [1, 2, 6], **CLUB)).give(BOB, (6, 14))
    board.change(EVE, resting=(JOKER, 5))
    assert moves(board.bid(4), BOB, level) == {Pass()}


def test_hard_sees_that_a_standing_joker_would_rob_it_as_a_number():
    board = in_last_round(hunt([4], [JOKER], [6], **CLUB)).give(EVE, (5, 14))
    assert moves(board.bid(4, JOKER), EVE, "hard") == {Bid(6)}


def hunting_choices(options, seats):
    for seed in range(3):
        for position in positions(TAILS, options, seats, seed):
            if (
                position.state.phase == "hunt"
                and len((sight := position.sight(position.state.to_move[0])).legal) > 1
            ):
                yield sight


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_under_club_no_computer_learns_anything_from_who_passed(seats):
    for sight in hunting_choices(Options(**CLUB), seats):
        unaware = replace(sight, events=[event for event in sight.events if not isinstance(event, Passed)])

        for level in LEVELS:
            assert TAILS.computer(sight, level, Random(0)) == TAILS.computer(unaware, level, Random(0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", TAILS.rule_sets)
def test_a_computer_bids_when_the_pass_is_not_on_offer(level, rules):
    options = TAILS.rule_sets[rules]
    sure_win = in_last_round(hunt([4], [JOKER, 5], [], **options)).give(BOB, (6, 14)).bid(4)
    for sight in (sight_of(sure_win.state, BOB), *hunting_choices(Options(**options), 4)):
        bids = [move for move in sight.legal if move != Pass()]

        assert TAILS.computer(replace(sight, legal=bids), level, Random(0)) in bids


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_picks_are_mixed(level):
    assert len(moves(Tails(4, bidding="exact").guard(1, 2, 3, 9), ANN, level, times=20)) > 1


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("options", [{}, *TAILS.rule_sets.values()])
def test_every_habit_makes_legal_moves(habit, options):
    for position in positions(TAILS, Options(**options), 3, seed=0):
        for seat in position.state.to_move[:1]:
            sight = sight_of(position.state, seat, position.events)
            assert HABITS[habit](sight, Random(0)) in sight.legal
