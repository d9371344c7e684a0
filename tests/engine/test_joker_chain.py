"""The option `joker: chain` of Tails on Fire, rule by rule."""

from engine.tails.cards import Pile
from engine.tails.events import BidMade, RoundWon, Theft
from engine.tails.moves import Bid
from tests.engine.board import ANN, BOB, EVE, JOKER, MAX, PASS, hunt
from tests.engine.test_joker_as_number import last_win, piles


def test_nine_joker_joker_makes_eleven():
    board = hunt([9], [JOKER], [JOKER], joker="chain").bid(9, JOKER, JOKER)
    assert board.view.bids == (BidMade(ANN, 9, 9), BidMade(BOB, JOKER, 10), BidMade(EVE, JOKER, 11))


def test_a_joker_still_cannot_open_the_hunt():
    assert hunt([JOKER], [], joker="chain").refusal(ANN, Bid(JOKER)) == "joker_opens"


def test_a_number_beats_two_jokers_that_stand_below_it():
    board = hunt([4, 6, 7], [JOKER], [JOKER], joker="chain").bid(4, JOKER, JOKER)
    assert board.biddable() == [7]


def test_the_second_joker_steals_and_guards_as_its_own_number_and_the_first_rests():
    board = hunt([9], [JOKER], [JOKER], [], joker="chain").give(ANN, (JOKER, 5, 11)).give(MAX, (JOKER, 3, 10))
    board.bid(9, JOKER, JOKER, PASS, PASS, PASS)

    assert last_win(board) == RoundWon(1, EVE, JOKER, 2, (Theft(ANN, 5),), stands_for=11)
    assert piles(board) == [(), (), (Pile(JOKER, 7, stands_for=11),), (Pile(JOKER, 3, stands_for=10),)]
    assert board.view.players[BOB].resting == (JOKER,)


def test_six_jokers_on_a_nine_make_fifteen():
    board = hunt([9, JOKER], *[[JOKER]] * 5, joker="chain").bid(9, *[JOKER] * 6)
    assert board.own(BOB).steals == (0,) * 10

    assert piles(board.bid(*[PASS] * 5))[ANN] == (Pile(JOKER, 2, stands_for=15),)


def test_with_exact_the_jokers_go_on_from_nine_to_one_and_two():
    board = hunt([9, 3], [JOKER], [JOKER], opening=9, bidding="exact", joker="chain").bid(9, JOKER, JOKER)
    assert [bid.value for bid in board.view.bids] == [9, 1, 2]
    assert board.biddable() == [3]


def test_the_tricksters_joker_follows_a_joker_and_steals_as_its_number():
    board = hunt([9], [JOKER], trickster=[JOKER], joker="chain").give(ANN, (JOKER, 4, 11))
    board.bid(9, JOKER, PASS, PASS)
    assert last_win(board) == RoundWon(1, None, JOKER, 2, (Theft(ANN, 4),), stands_for=11)


def test_a_joker_follows_the_tricksters():
    board = hunt([9, JOKER], [], trickster=[JOKER], joker="chain").bid(9, PASS, JOKER)
    assert board.view.bids[1:] == (BidMade(None, JOKER, 10), BidMade(ANN, JOKER, 11))


def test_a_player_is_shown_that_the_joker_fits_on_a_joker_and_what_it_would_steal():
    def eves(joker):
        board = hunt([9], [JOKER], [9, JOKER], joker=joker).give(ANN, (JOKER, 5, 11)).bid(9, JOKER)
        own = board.own(EVE)
        return own.faults[JOKER], own.faults[9], own.steals[JOKER]

    assert eves("chain") == (None, "too_low", 5)
    assert eves("number") == ("joker_follows_joker", "too_low", 0)


def test_a_pass_on_a_joker_is_forced_only_for_somebody_whose_joker_is_in_sight():
    board = hunt([9], [JOKER], [1], joker="chain").bid(9, JOKER)
    assert board.forced(EVE) is None
    assert board.give(EVE, (JOKER, 2, 10)).forced(EVE) is not None
