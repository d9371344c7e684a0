"""Tails on Fire, rule by rule."""

from random import Random

import pytest

from engine.game import Result
from engine.tails import TAILS
from engine.tails.moves import Bid, Guard, Pass, Pick
from tests.engine.board import ANN, BOB, EVE, JOKER, PASS, Tails, hunt

ALL = range(10)


def test_two_to_six_play_and_by_default_they_raise_without_the_trickster():
    assert list(TAILS.seats(TAILS.read_options({}))) == [2, 3, 4, 5, 6]
    assert TAILS.option_choices() == {
        "bidding": ("raise", "exact"),
        "trickster": (False, True),
        "joker": ("own", "number", "chain"),
    }


@pytest.mark.parametrize(("flames", "winners"), [((3, 5, 4), (BOB,)), ((5, 4, 5), (ANN, EVE))])
def test_after_nine_rounds_most_flames_wins_and_a_tie_is_shared(flames, winners):
    board = Tails(3).guard(1, 2, 3)
    for seat, count in enumerate(flames):
        board.give(seat, (seat + 1, count))
    for _ in range(8):
        board.sit_out_round()
    assert TAILS.result(board.state) is None
    assert TAILS.result(board.sit_out_round().state) == Result(flames, winners)


def test_everyone_has_the_joker_and_one_to_nine():
    assert Tails().own(BOB).available == (0, 1, 2, 3, 4, 5, 6, 7, 8, 9)


def test_the_iguana_deck_is_one_to_nine_shuffled():
    one, other = (TAILS.deal(TAILS.read_options({}), Random(seed)) for seed in (1, 2))
    assert sorted(one.iguana) == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert one != other
    assert one.trickster == ()


def test_the_top_iguana_card_is_the_opening_number_and_shows_before_picks():
    board = Tails(opening=7).guard(1, 2)
    assert (board.view.phase, board.view.opening) == ("pick", 7)
    assert (board.sit_out_round().view.opening, board.view.iguana_gone) == (1, (7,))


def test_iguana_cards_carry_two_three_or_four_flames():
    assert [Tails(opening=card).view.prize for card in range(1, 10)] == [2, 3, 4, 2, 3, 4, 2, 3, 4]


def test_everyone_starts_with_one_flame_under_the_guard_they_chose():
    board = Tails().guard(4, 9)
    assert (board.piles(ANN), board.piles(BOB)) == ({4: 1}, {9: 1})


def test_a_guard_cannot_be_played():
    assert Tails().guard(4, 9).refusal(ANN, Pick((4, 5, 6))) == "guarding"


def test_the_joker_cannot_guard_the_starting_bonfire():
    assert Tails().refusal(ANN, Guard(JOKER)) == "joker_guards"


def test_the_lowest_seat_keeps_a_contested_guard_and_the_others_choose_among_the_free():
    board = Tails(4).play(EVE, Guard(5)).guard(7, 5, 7)
    assert (board.scores, board.view.to_move) == ((1, 1, 0, 0), (2, 3))
    assert [move.card for move in board.legal(EVE)] == [1, 2, 3, 4, 6, 8, 9]
    assert board.guard(1, 1).view.to_move == (3,)


def test_everyone_picks_three_cards_once_in_any_order():
    board = Tails().guard(1, 2)
    assert [board.refusal(BOB, Pick(cards)) for cards in [(3, 4), (3, 3, 4), (3, 4, 5, 6)]] == [
        "pick_size"
    ] * 3
    board.play(BOB, Pick((9, JOKER, 3)))
    assert (board.own(BOB).hand, board.view.to_move) == ((0, 3, 9), (ANN,))
    assert board.refusal(BOB, Pick((4, 5, 6))) == "not_your_turn"


@pytest.mark.parametrize(("resting", "left"), [((0, 2, 3, 4, 5, 6, 7), (8, 9)), ((0, *range(2, 10)), ())])
def test_with_fewer_than_three_available_you_pick_them_all_even_none(resting, left):
    board = Tails().guard(1, 2).change(ANN, resting=resting)
    assert board.legal(ANN) == [Pick(left)]
    assert board.forced(ANN) == Pick(left)


def test_cards_left_in_the_den_cannot_be_bid():
    assert Tails().guard(1, 2).pick([4, 5, 6], [4, 5, 6]).refusal(ANN, Bid(9)) == "in_den"


def test_seat_zero_leads_the_first_round_and_turns_go_clockwise():
    board = Tails(3).guard(1, 2, 3).pick(*[[4, 5, 6]] * 3)
    assert [board.view.to_move, board.bid(4).view.to_move, board.bid(5).view.to_move] == [(0,), (1,), (2,)]


def test_the_last_player_who_won_a_round_leads():
    board = hunt([], [5], []).bid(PASS, 5, PASS, PASS)
    assert board.pick(*[[1, 2, 3]] * 3).view.to_move == (BOB,)


@pytest.mark.parametrize(("bidding", "cards"), [("raise", [7, 8, 9]), ("exact", [7])])
def test_the_first_bid_is_at_least_the_opening_number_or_exactly_it(bidding, cards):
    assert hunt(ALL, [], opening=7, bidding=bidding).biddable() == cards


@pytest.mark.parametrize(
    ("bidding", "standing", "cards"),
    [
        ("raise", 6, [JOKER, 7, 8, 9]),
        ("raise", 9, [JOKER]),
        ("exact", 6, [JOKER, 7]),
        ("exact", 9, [JOKER, 1]),
    ],
)
def test_a_later_bid_is_higher_or_exactly_one_higher_with_one_after_nine(bidding, standing, cards):
    assert hunt([standing], ALL, opening=standing, bidding=bidding).bid(standing).biddable() == cards


@pytest.mark.parametrize(
    ("bidding", "standing", "value", "cards"),
    [("raise", 6, 7, [8, 9]), ("raise", 9, 10, []), ("exact", 6, 7, [8]), ("exact", 9, 1, [2])],
)
def test_the_joker_counts_as_the_standing_bid_plus_one(bidding, standing, value, cards):
    board = hunt(range(1, 10), [JOKER], opening=standing, bidding=bidding).bid(standing, JOKER)
    assert (board.view.standing.value, board.biddable()) == (value, cards)


def test_the_joker_cannot_open_or_follow_a_joker():
    board = hunt([JOKER, 4], [JOKER])
    assert board.refusal(ANN, Bid(JOKER)) == "joker_opens"
    assert board.bid(4, JOKER).refusal(ANN, Bid(JOKER)) == "joker_follows_joker"


def test_you_may_pass_with_a_card_to_bid_and_bid_later():
    assert hunt([9], [5]).bid(PASS, 5).legal(ANN) == [Bid(9), Pass()]


@pytest.mark.parametrize(
    ("bidding", "opening", "moved"), [("raise", 4, 3), ("raise", 1, 1), ("exact", 4, 5), ("exact", 9, 1)]
)
def test_a_lap_without_a_bid_moves_the_opening_number(bidding, opening, moved):
    board = hunt([], [], opening=opening, bidding=bidding)
    assert (board.bid(PASS).view.opening, board.bid(PASS).view.opening) == (opening, moved)


def test_a_moved_opening_number_does_not_change_the_prize():
    assert hunt([3], [], opening=4).bid(PASS, PASS, 3, PASS).scores == (2, 0)


def test_after_a_third_quiet_lap_nobody_scores_and_the_leader_stays():
    board = hunt([], [5]).bid(PASS, 5, PASS).pick([1, 2, 3], [1, 2, 3]).bid(*[PASS] * 5)
    assert board.view.round == 2
    assert (board.bid(PASS).view.round, board.scores, board.view.leader) == (3, (0, 2), BOB)


def test_you_win_at_once_when_the_turn_comes_back_and_your_card_guards_the_new_pile():
    board = hunt([5, 9], [], []).bid(5, PASS)
    assert board.scores == (0, 0, 0)
    assert (board.bid(PASS).piles(ANN), board.view.round) == ({5: 2}, 2)


def test_the_winner_steals_the_starting_bonfire_under_the_same_card():
    board = Tails().guard(1, 5).pick([4, 5, 6], [1, 2, 3]).bid(5, PASS)
    assert (board.piles(ANN), board.piles(BOB)) == ({1: 1, 5: 3}, {})


def test_a_joker_steals_only_from_a_joker():
    board = hunt([4], [JOKER]).give(ANN, (5, 3), (JOKER, 7)).bid(4, JOKER, PASS)
    assert (board.piles(ANN), board.piles(BOB)) == ({5: 3}, {JOKER: 9})


def test_a_number_does_not_steal_from_a_joker_that_counted_as_it():
    board = hunt([4], [JOKER]).bid(4, JOKER, PASS).pick([5, 6, 7], [1, 2, 3]).bid(PASS, 5, PASS)
    assert (board.piles(ANN), board.piles(BOB)) == ({5: 2}, {JOKER: 2})


def test_the_other_cards_that_were_bid_rest_for_one_round():
    board = hunt([4, 6], [5]).bid(4, 5, 6, PASS)
    assert [player.resting for player in board.view.players] == [(4,), (5,)]
    assert board.refusal(BOB, Pick((1, 2, 5))) == "resting"
    assert board.sit_out_round().own(BOB).available == tuple(ALL)


def test_cards_not_bid_and_robbed_guards_are_available_in_the_next_round():
    assert hunt([5], [1, 2]).give(BOB, (5, 3)).bid(5, PASS).own(BOB).available == tuple(ALL)


def test_a_score_is_the_flames_in_all_your_piles():
    assert hunt([], []).give(BOB, (1, 3), (2, 4)).scores == (0, 7)


def test_everybody_sees_who_has_picked_and_how_many_cards_a_hand_holds():
    board = Tails().guard(1, 2).play(BOB, Pick((4, 5, 6)))
    assert (board.view.to_move, board.view.own) == ((ANN,), None)
    board.play(ANN, Pick((4, 5, 6))).bid(4)
    assert [player.hand_size for player in board.view.players] == [2, 3]
    assert [(bid.seat, bid.card) for bid in board.view.bids] == [(ANN, 4)]


def test_a_pass_is_forced_only_when_everybody_can_see_it():
    assert hunt([8], [1]).bid(8).forced(BOB) is None
    assert hunt([8], []).bid(8).forced(BOB) == Pass()
    assert hunt([1, 9], [JOKER]).bid(9, JOKER).forced(ANN) == Pass()
