"""What a seat can work out about each card by looking round the table."""

from collections.abc import Sequence

from engine.tails.bidding import bid_fault, one_higher, stands_for
from engine.tails.cards import HIGHEST_BID, JOKER, NUMBERS, OPOSSUMS, Card
from engine.tails.choices import unseen_cards
from engine.tails.view import View


class Outlook:
    """Lists about players begin with the seat itself and go clockwise. Other lists are by card.

    `piles` go by the number that steals them, and `numbers` has that number for each card.
    """

    def __init__(self, view: View) -> None:
        assert view.own is not None
        self.view, self.own = view, view.own
        count = len(view.players)
        self.seats = [(view.own.seat + place) % count for place in range(count)]
        self.players = [view.players[seat] for seat in self.seats]
        self.piles = [[0] * (HIGHEST_BID + 1) for _ in self.seats]
        for row, player in zip(self.piles, self.players, strict=True):
            for pile in player.piles:
                row[pile.number] += pile.flames
        joker_fits = not bid_fault(view.options, view.opening, view.standing, JOKER)
        self.numbers = [view.needed if view.options.joker != "own" and joker_fits else JOKER, *NUMBERS]
        self.best_score = max(player.flames for player in self.players[1:])
        self.best_rivals = [p for p in range(1, count) if self.players[p].flames == self.best_score]
        self.may_hold = [
            unseen_cards(view, seat) if view.phase != "hunt" or view.players[seat].hand_size else ()
            for seat in self.seats
        ]
        self.holders = [0] * len(OPOSSUMS)
        for cards in self.may_hold[1:]:
            for card in cards:
                self.holders[card] += 1

    def fitting(self, needed: int) -> Sequence[Card]:
        """The numbers that may be bid when this one is needed."""
        return (needed,) if self.view.options.bidding == "exact" else NUMBERS[needed - 1 :]

    def answers(self, card: Card) -> Sequence[Card]:
        """The cards that may be bid after this one. Until there is a bid, a joker is taken for a 9."""
        value = card if card != JOKER else self.view.needed if self.view.bids else 9
        numbers = self.fitting(one_higher(self.view.options.bidding, value))
        return numbers if card == JOKER and self.view.options.joker != "chain" else (JOKER, *numbers)

    def threats(self, card: Card) -> int:
        """How many of the rivals' unseen cards answer this one."""
        return sum(self.holders[answer] for answer in self.answers(card))

    def from_best(self, card: Card) -> int:
        """The flames that winning with the card takes from the strongest rival."""
        return sum(self.piles[place][self.numbers[card]] for place in self.best_rivals)

    def margin(self, card: Card | None, winner: int | None = 0) -> int:
        """The seat's lead if the round goes to this card, bid from this place or by the Trickster."""
        return self._margin(None if card is None else self.numbers[card], winner)

    @property
    def standing_number(self) -> int | None:
        """The number as which the standing bid would steal."""
        bid = self.view.standing
        return None if bid is None else stands_for(self.view.options, bid.card, bid.value) or bid.card

    @property
    def standing_place(self) -> int | None:
        """None for the Trickster too."""
        bid = self.view.standing
        return None if bid is None or bid.seat is None else self.seats.index(bid.seat)

    def margin_if_passed(self) -> int:
        """The seat's lead if the standing bid wins."""
        return self._margin(self.standing_number, self.standing_place)

    def _margin(self, number: int | None, winner: int | None) -> int:
        lost = [0 if number is None else row[number] for row in self.piles]
        scores = [player.flames - loss for player, loss in zip(self.players, lost, strict=True)]
        if winner is not None:
            scores[winner] += self.view.prize + sum(lost)
        return scores[0] - max(scores[1:])
