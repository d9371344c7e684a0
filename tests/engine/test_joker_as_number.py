"""The option `joker: number` of Tails on Fire, rule by rule."""

from engine.tails.cards import Pile
from engine.tails.events import RoundWon, Theft
from engine.tails.moves import Pick
from tests.engine.board import ANN, BOB, EVE, JOKER, PASS, hunt


def piles(board):
    return [player.piles for player in board.view.players]


def last_win(board):
    return [event for event in board.events if isinstance(event, RoundWon)][-1]


def test_a_winning_joker_steals_and_guards_as_the_number_that_it_stood_for():
    board = hunt([6], [JOKER], [], joker="number").give(EVE, (7, 5), (JOKER, 3, 2))
    board.bid(6, JOKER, PASS, PASS)
    assert piles(board) == [(), (Pile(JOKER, 7, stands_for=7),), (Pile(JOKER, 3, stands_for=2),)]
    assert last_win(board) == RoundWon(1, BOB, JOKER, 2, (Theft(EVE, 5),), stands_for=7)


def test_a_number_steals_from_the_joker_that_guards_as_it_and_sets_that_joker_free():
    board = hunt([7], [], joker="number").give(BOB, (JOKER, 4, 7)).bid(7, PASS)
    assert piles(board) == [(Pile(7, 6),), ()]
    assert JOKER in board.own(BOB).available


def test_a_joker_that_guards_as_a_seven_leaves_the_real_seven_free_to_play():
    board = hunt([6], [JOKER], joker="number").bid(6, JOKER, PASS)
    assert board.refusal(BOB, Pick((1, 2, 7))) is None
    assert board.refusal(BOB, Pick((1, 2, JOKER))) == "guarding"


def test_nobody_steals_from_themselves():
    board = hunt([6], [JOKER], joker="number").give(BOB, (7, 3)).bid(6, JOKER, PASS)
    assert piles(board)[BOB] == (Pile(7, 3), Pile(JOKER, 2, stands_for=7))
    assert last_win(board).thefts == ()


def test_a_rival_takes_two_piles_under_one_number_at_once():
    board = hunt([7], [], joker="number").give(BOB, (7, 3), (1, 1), (JOKER, 4, 7)).bid(7, PASS)
    assert piles(board) == [(Pile(7, 9),), (Pile(1, 1),)]
    assert last_win(board).thefts == (Theft(BOB, 7),)


def test_after_a_nine_the_joker_is_a_ten_with_raise_and_a_one_with_exact():
    def jokers_pile(bidding):
        board = hunt([9], [JOKER], opening=9, bidding=bidding, joker="number")
        return piles(board.give(ANN, (1, 3), (JOKER, 5, 10)).bid(9, JOKER, PASS))[BOB]

    assert jokers_pile("raise") == (Pile(JOKER, 4 + 5, stands_for=10),)
    assert jokers_pile("exact") == (Pile(JOKER, 4 + 3, stands_for=1),)


def test_the_tricksters_joker_steals_as_its_number():
    board = hunt([6], [], trickster=[JOKER], joker="number").give(BOB, (7, 3), (JOKER, 2, 4))
    assert piles(board.bid(6, PASS, PASS, PASS)) == [(), (Pile(JOKER, 2, stands_for=4),)]


def test_a_player_is_shown_what_the_joker_would_steal_as_the_next_number():
    board = hunt([6], [JOKER], joker="number").give(ANN, (7, 5), (JOKER, 3, 2))
    assert board.own(BOB).steals == (0, 0, 3, 0, 0, 0, 0, 5, 0, 0)
    assert board.bid(6).own(BOB).steals == (5, 0, 3, 0, 0, 0, 0, 5, 0, 0)
