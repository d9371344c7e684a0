"""The Trickster of Tails on Fire, rule by rule."""

from random import Random

from msgspec.structs import replace

from engine.tails import TAILS
from tests.engine.board import ANN, BOB, JOKER, PASS, Tails, hunt

OPTIONS = TAILS.read_options({"trickster": True})


def bids(board):
    return [(bid.seat, bid.card) for bid in board.view.bids]


def test_he_joins_only_two_or_three_players():
    assert list(TAILS.seats(OPTIONS)) == [2, 3]


def test_his_ten_cards_are_shuffled_anew_for_each_round():
    decks = TAILS.deal(OPTIONS, Random(0)).trickster
    assert [sorted(deck) for deck in decks] == [list(range(10))] * 9
    assert len(set(decks)) == 9


def test_his_top_card_goes_onto_the_reserve_before_picks():
    board = Tails(trickster=[7]).guard(1, 2)
    assert (board.view.phase, board.view.reserve) == ("pick", (7,))


def test_he_acts_last_in_the_lap_and_bids_a_legal_reserve_card():
    board = hunt([4], [], trickster=[7])
    assert bids(board.bid(4)) == [(ANN, 4)]
    assert (bids(board.bid(PASS)), board.view.reserve) == ([(ANN, 4), (None, 7)], ())
    assert board.view.to_move == (ANN,)


def test_he_acts_just_before_whoever_leads():
    board = hunt([], [9], trickster=[7]).bid(PASS, 9, PASS).pick([1, 2, 3], [1, 2, 3])
    assert bids(board.bid(PASS)) == []
    assert bids(board.bid(PASS)) == [(None, 7)]


def test_otherwise_he_turns_a_card_and_does_not_bid_it_in_that_turn():
    board = hunt([], [], trickster=[1, 9]).bid(PASS, PASS)
    assert (bids(board), board.view.reserve, board.view.opening) == ([], (1, 9), 3)
    assert (bids(board.bid(PASS, PASS)), board.view.reserve) == ([(None, 9)], (1,))


def test_with_an_empty_reserve_he_turns_a_card():
    board = hunt([], [6], trickster=[5, 9]).bid(PASS, PASS, PASS, 6)
    assert (bids(board), board.view.reserve) == ([(None, 5), (BOB, 6)], (9,))


def test_with_no_card_left_he_does_nothing():
    board = hunt([], [], trickster=[1])
    board.state = replace(board.state, hunt=replace(board.state.hunt, trickster_deck=()))
    assert (board.bid(PASS, PASS).view.reserve, board.view.to_move) == ((1,), (ANN,))


def test_his_joker_cannot_open_either():
    assert bids(hunt([], [], trickster=[JOKER]).bid(PASS, PASS)) == []
    assert bids(hunt([4], [], trickster=[JOKER]).bid(4, PASS)) == [(ANN, 4), (None, JOKER)]


def test_what_he_wins_and_steals_leaves_the_game_and_the_leader_stays():
    board = hunt([], [4], trickster=[7]).give(BOB, (7, 5), (2, 1)).bid(PASS, 4, PASS, PASS)
    assert (board.view.round, board.scores, board.view.leader) == (2, (0, 1), ANN)
    assert board.view.players[BOB].resting == (4,)


def test_his_cards_never_guard_or_rest_and_he_cannot_win_the_game():
    board = hunt([], [], opening=7, trickster=[9]).bid(*[PASS] * 4)
    assert board.view.reserve == (9,)
    for _ in range(8):
        board.sit_out_round()
    assert TAILS.result(board.state).winners == (ANN, BOB)
