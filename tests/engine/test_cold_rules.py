"""Cold Games, rule by rule."""

from collections import Counter
from random import Random

import pytest

from engine.cold import COLD
from engine.cold.events import Duel, Shot
from engine.cold.moves import Fight, Steward, Surrender, Take
from engine.game import Result
from tests.engine.board import ANN, BOB, EVE, MAX, Cold, attack, blank

OPTIONS = COLD.read_options({})


def last_duel(board):
    return [event for event in board.events if isinstance(event, Duel)][-1]


def test_three_to_six_play_and_by_default_with_the_forfeit_and_one_card_each():
    assert list(COLD.seats(OPTIONS)) == [3, 4, 5, 6]
    assert COLD.option_choices() == {"forfeit": (True, False), "sharing": ("once", "all")}


@pytest.mark.parametrize(
    ("points", "freezes", "winners"),
    [((5, 10, 0), (0, 2, 0), (BOB,)), ((10, 10, 0), (2, 1, 0), (BOB,)), ((10, 0, 10), (1, 0, 1), (ANN, EVE))],
)
def test_most_points_wins_then_fewer_freeze_cards_then_the_win_is_shared(points, freezes, winners):
    board = Cold(round=8)
    for seat in range(3):
        board.change(seat, points=points[seat], freezes=freezes[seat])
    assert COLD.result(board.truce(surrender={ANN, BOB, EVE}).state) == Result(points, winners)


def test_everyone_has_three_attacks_and_five_blanks_and_spends_one_a_round():
    board = Cold().duel(attack(BOB), blank(EVE), blank(ANN), surrender={ANN, BOB, EVE})
    assert [(board.own(seat).attacks, board.own(seat).blanks) for seat in (ANN, BOB)] == [(2, 5), (3, 4)]
    assert board.change(ANN, attacks=0).legal(ANN) == [blank(BOB), blank(EVE)]
    assert board.change(BOB, blanks=0).legal(BOB) == [attack(ANN), attack(EVE)]


def test_the_deck_is_eighteen_fives_eighteen_tens_and_twelve_twenties():
    assert Counter(COLD.deal(OPTIONS, Random(0)).points) == {5: 18, 10: 18, 20: 12}


def test_seat_zero_starts_as_steward_and_the_top_six_cards_show_before_anyone_aims():
    view = COLD.view(COLD.start(3, OPTIONS, COLD.deal_type((5, 20, 5, 10, 5, 5, 20, 20)))[0], None)
    assert (view.steward, view.phase, view.row) == (ANN, "aim", (20, 10, 5, 5, 5, 5))


def test_you_aim_at_another_player_who_is_still_in():
    board = Cold(4).change(MAX, freezes=3)
    assert set(board.legal(ANN)) == {attack(BOB), attack(EVE), blank(BOB), blank(EVE)}


def test_wands_show_when_all_have_aimed_and_several_may_aim_at_one():
    board = Cold().play(EVE, blank(ANN)).play(BOB, attack(ANN))
    assert [player.target for player in board.view.players] == [None, None, None]
    assert [player.target for player in board.aim(blank(BOB)).view.players] == [BOB, ANN, ANN]


def test_everyone_fights_or_surrenders_aimed_at_or_not():
    board = Cold().aim(blank(BOB), blank(ANN), blank(ANN))
    assert (board.view.to_move, board.legal(EVE)) == ((ANN, BOB, EVE), [Fight(), Surrender()])


def test_whoever_surrenders_gets_no_share_cannot_be_hit_and_hits_nobody():
    board = Cold(forfeit=False).duel(attack(BOB), attack(EVE), blank(ANN), surrender={BOB})
    assert (board.freezes, board.view.queue) == ((0, 0, 0), (ANN, EVE))


@pytest.mark.parametrize("card", [attack, blank])
def test_cards_of_and_at_whoever_surrenders_are_discarded_unseen(card):
    board = Cold().duel(card(BOB), card(EVE), blank(ANN), surrender={BOB})
    assert last_duel(board).shown == (Shot(EVE, ANN, "blank"),)


@pytest.mark.parametrize("card", [attack, blank])
@pytest.mark.parametrize(("forfeit", "sharers"), [(True, (EVE,)), (False, (ANN, EVE))])
def test_with_the_forfeit_aiming_at_someone_who_surrenders_costs_your_share(card, forfeit, sharers):
    board = Cold(forfeit=forfeit).duel(card(BOB), blank(EVE), blank(ANN), surrender={BOB})
    assert board.view.queue == sharers


def test_whoever_aimed_at_someone_who_surrenders_can_still_be_hit():
    assert Cold().duel(attack(BOB), blank(EVE), attack(ANN), surrender={BOB}).freezes == (1, 0, 0)


def test_attacks_add_up_and_whoever_is_hit_gets_no_share():
    board = Cold().duel(blank(BOB), attack(ANN), attack(ANN))
    assert (board.freezes, board.view.queue) == ((2, 0, 0), (BOB, EVE))


def test_a_player_who_is_hit_still_hits():
    assert Cold().change(ANN, freezes=2).duel(attack(BOB), attack(ANN), blank(ANN)).freezes == (3, 1, 0)


@pytest.mark.parametrize("before", [1, 2])
def test_with_three_or_more_freeze_cards_you_are_out_and_move_no_more(before):
    board = Cold().change(EVE, freezes=before).duel(attack(EVE), attack(EVE), blank(ANN)).take(5, 5)
    assert (board.view.to_move, board.legal(EVE), board.view.players[EVE].out) == ((ANN, BOB), [], True)


def test_a_player_who_is_out_keeps_their_score_but_cannot_win():
    board = Cold(round=8).change(EVE, freezes=2, points=90).duel(attack(EVE), blank(EVE), blank(ANN))
    assert COLD.result(board.take(20, 10).state) == Result((20, 10, 90), (ANN,))


def test_sharing_goes_clockwise_from_the_steward_one_card_each():
    board = Cold(steward=BOB).truce().take(20, 10, 5)
    assert (board.scores, board.view.round) == ((5, 20, 10), 2)


def test_if_the_steward_has_no_share_the_next_who_has_begins():
    assert Cold(steward=BOB).duel(attack(BOB), blank(EVE), blank(ANN)).view.queue == (EVE, ANN)


def test_only_a_card_in_the_row_can_be_taken():
    assert Cold().truce().take(20, 20).refusal(EVE, Take(20)) == "not_in_row"


def test_with_all_they_go_round_until_no_point_card_is_left():
    board = Cold(sharing="all").duel(attack(EVE), blank(EVE), blank(ANN)).take(20, 20, 10, 5, 10, 5)
    assert (board.scores, board.view.round) == ((40, 30, 0), 2)


def test_the_steward_card_is_taken_once_a_round_in_place_of_points_and_leaves_the_order_alone():
    board = Cold(4).truce().take(20, "steward")
    assert (board.view.queue, board.refusal(EVE, Steward())) == ((EVE, MAX), "steward_taken")
    assert board.take(10, 5).scores == (20, 0, 10, 5)
    assert board.truce().view.queue == (BOB, EVE, MAX, ANN)
    assert Steward() in board.legal(BOB)


def test_with_all_whoever_took_the_steward_card_shares_on():
    board = Cold(sharing="all").truce().take("steward", 20, 20, 10, 10, 5, 5)
    assert board.scores == (15, 30, 25)


def test_the_steward_stays_if_nobody_takes_the_card():
    assert Cold(steward=EVE).truce().take(5, 5, 10).view.steward == EVE


def test_with_once_what_is_left_of_the_row_is_discarded():
    assert Cold().truce().take(20, 20, 10).view.row == (20, 20, 10, 10, 5, 5)
    assert Cold().truce(surrender={ANN, BOB, EVE}).view.row == (20, 20, 10, 10, 5, 5)


def test_with_all_a_row_that_nobody_shares_stays():
    assert Counter(Cold(sharing="all").truce(surrender={ANN, BOB, EVE}).view.row) == {20: 4, 10: 4, 5: 4}


@pytest.mark.parametrize(("choice", "steward"), [(5, EVE), ("steward", ANN)])
def test_the_card_of_a_steward_who_is_out_goes_clockwise_unless_it_was_taken(choice, steward):
    board = Cold(steward=BOB).change(BOB, freezes=2).duel(attack(BOB), blank(EVE), blank(ANN))
    assert board.take(5, choice).view.steward == steward


def test_the_game_ends_after_the_sharing_of_round_eight():
    board = Cold()
    for _ in range(7):
        board.truce(surrender={ANN, BOB, EVE}).change(ANN, blanks=1).change(BOB, blanks=1).change(
            EVE, blanks=1
        )
    assert COLD.result(board.truce().take(5, 20).state) is None
    assert (COLD.result(board.take(10).state), board.view.round) == (Result((5, 20, 10), (BOB,)), 8)


@pytest.mark.parametrize(("last_card", "winners"), [(blank, (ANN,)), (attack, ())])
def test_a_duel_that_leaves_fewer_than_two_ends_the_game_without_a_sharing(last_card, winners):
    board = Cold().change(ANN, freezes=2).change(BOB, freezes=2).change(EVE, freezes=2)
    assert COLD.result(board.duel(attack(BOB), attack(EVE), last_card(ANN)).state) == Result(
        (0, 0, 0), winners
    )


def test_everybody_sees_who_has_chosen_and_the_stances_once_all_have():
    board = Cold().aim(blank(BOB), blank(EVE), blank(ANN)).play(BOB, Surrender())
    assert (board.view.to_move, board.view.duel) == ((ANN, EVE), None)
    assert board.play(ANN, Fight()).play(EVE, Fight()).view.duel.surrendered == (BOB,)


def test_an_aim_is_forced_only_when_everybody_can_see_it():
    board = Cold().change(EVE, freezes=3).change(ANN, attacks=0, attacks_shown=2)
    assert (board.legal(ANN), board.forced(ANN)) == ([blank(BOB)], None)
    assert board.change(ANN, attacks_shown=3).forced(ANN) == blank(BOB)
