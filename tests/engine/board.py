"""Small positions of both games, and moves on them in the rulebook's words."""

from msgspec.structs import replace

from engine.cold import COLD
from engine.cold import cards as cold_cards
from engine.cold import moves as cold
from engine.game import Illegal
from engine.tails import TAILS
from engine.tails import cards as tails_cards
from engine.tails import moves as tails
from engine.tails import state as tails_state

ANN, BOB, EVE, MAX = range(4)
JOKER = 0
PASS = None


class Board:
    def __init__(self, game, state):
        self.game, self.state, self.events = game, state, ()

    @property
    def view(self):
        return self.game.view(self.state, None)

    @property
    def scores(self):
        return self.game.scores(self.state)

    def own(self, seat):
        return self.game.view(self.state, seat).own

    def legal(self, seat):
        return list(self.game.legal(self.state, seat))

    def forced(self, seat):
        return self.game.forced(self.view, seat)

    def refusal(self, seat, move):
        step = self.game.apply(self.state, seat, move)
        return step.reason if isinstance(step, Illegal) else None

    def play(self, seat, move):
        assert self.refusal(seat, move) is None
        self.state, events = self.game.apply(self.state, seat, move)
        self.events += events
        return self

    def change(self, seat, **fields):
        players = [replace(p, **fields) if at == seat else p for at, p in enumerate(self.state.players)]
        self.state = replace(self.state, players=tuple(players))
        return self


class Tails(Board):
    def __init__(self, seats=2, *, opening=4, trickster=None, bidding="raise", joker="own"):
        """`trickster` is the top of his deck in every round."""
        iguana = (opening, *(card for card in range(1, 10) if card != opening))
        decks = ((*trickster, *(c for c in range(10) if c not in trickster)),) * 9 if trickster else ()
        options = tails_cards.Options(bidding, bool(trickster), joker)
        super().__init__(TAILS, TAILS.start(seats, options, tails_cards.Deal(iguana, decks))[0])

    def guard(self, *cards):
        for seat, card in zip(self.view.to_move, cards, strict=True):
            self.play(seat, tails.Guard(card))
        return self

    def pick(self, *hands):
        for seat, cards in enumerate(hands):
            self.play(seat, tails.Pick(tuple(cards)))
        return self

    def bid(self, *cards):
        """In turn, from whoever is to move."""
        for card in cards:
            self.play(self.view.to_move[0], tails.Pass() if card is PASS else tails.Bid(card))
        return self

    def sit_out_round(self):
        number = self.view.round
        while self.view.to_move and self.view.round == number:
            seat = self.view.to_move[0]
            self.play(seat, self.legal(seat)[-1])
        return self

    def give(self, seat, *piles):
        """Each pile is (guard, flames), or (JOKER, flames, the number that it stands for)."""
        return self.change(seat, piles=tuple(tails_cards.Pile(*pile) for pile in piles))

    def piles(self, seat):
        return {pile.guard: pile.flames for pile in self.view.players[seat].piles}

    def biddable(self):
        return [move.card for move in self.legal(self.view.to_move[0]) if isinstance(move, tails.Bid)]


def hunt(*hands, **set_up):
    """The first hunt, with these hands and no piles."""
    board = Tails(len(hands), **set_up).guard(*range(1, len(hands) + 1))
    players = tuple(tails_state.Player(hand=tuple(hand)) for hand in hands)
    board.state = replace(board.state, phase="hunt", to_move=(ANN,), players=players)
    return board


class Cold(Board):
    def __init__(self, seats=3, *, steward=ANN, round=1, **options):
        """Every row is 20, 20, 10, 10, 5, 5."""
        state, _ = COLD.start(seats, cold_cards.Options(**options), cold_cards.Deal((5, 10, 20) * 16))
        super().__init__(COLD, replace(state, steward=steward, round=round))

    def aim(self, *aims):
        for seat, aim in zip(self.view.to_move, aims, strict=True):
            self.play(seat, aim)
        return self

    def duel(self, *aims, surrender=()):
        self.aim(*aims)
        for seat in self.view.to_move:
            self.play(seat, cold.Surrender() if seat in surrender else cold.Fight())
        return self

    def truce(self, surrender=()):
        seats = self.view.to_move
        return self.duel(*map(blank, (*seats[1:], seats[0])), surrender=surrender)

    def take(self, *choices):
        """In turn, from whoever is to move: points, or "steward"."""
        for choice in choices:
            self.play(self.view.to_move[0], cold.Steward() if choice == "steward" else cold.Take(choice))
        return self

    @property
    def freezes(self):
        return tuple(player.freezes for player in self.view.players)


def attack(target):
    return cold.Aim("attack", target)


def blank(target):
    return cold.Aim("blank", target)
