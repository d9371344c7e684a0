"""Questions about a move that are answered from a view alone, so the answers can leak nothing."""

from collections.abc import Sequence
from random import Random

from engine.game import Seat
from engine.tails.bidding import bid_fault
from engine.tails.cards import HAND_SIZE, JOKER, OPOSSUMS, Card
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.view import Own, View


def why_not(view: View, move: Move) -> str | None:
    own = view.own
    if own is None or own.seat not in view.to_move:
        return "not_your_turn"
    match view.phase, move:
        case ("guard", Guard(card)) | ("hunt", Bid(card)):
            return _card_fault(own, card)
        case "hunt", Pass():
            return None
        case "pick", Pick(cards):
            for card in cards:
                if fault := _card_fault(own, card):
                    return fault
            return None if len(cards) == len(set(cards)) == own.pick_size else "pick_size"
    return "wrong_phase"


def forced(view: View, seat: Seat) -> Move | None:
    if view.phase == "pick":
        cards = unseen_cards(view, seat)
        return Pick(cards) if len(cards) <= HAND_SIZE else None
    if view.phase == "hunt":
        possible = unseen_cards(view, seat) if view.players[seat].hand_size else ()
        if all(bid_fault(view.options, view.opening, view.standing, card) for card in possible):
            return Pass()
    return None


def fallback(view: View, legal: Sequence[Move], rng: Random) -> Move:
    return Pass() if view.phase == "hunt" else rng.choice(legal)


def standing_order(view: View, legal: Sequence[Move]) -> Move | None:
    """Pass when there is nothing to bid."""
    return Pass() if view.phase == "hunt" and len(legal) == 1 else None


def plannable(view: View) -> list[Move]:
    """From the pick to the end of the hunt. The lowest bid comes first, and the joker is spent last."""
    if view.own is None or not view.own.hand:
        return []
    return [*map(Bid, sorted(view.own.hand, key=lambda card: card == JOKER)), Pass()]


def unseen_cards(view: View, seat: Seat) -> tuple[Card, ...]:
    """The cards that lie in a seat's hand or den, as anybody can work out."""
    player = view.players[seat]
    seen = {*player.resting, *(p.guard for p in player.piles), *(b.card for b in view.bids if b.seat == seat)}
    return tuple(card for card in OPOSSUMS if card not in seen)


def _card_fault(own: Own, card: Card) -> str | None:
    return own.faults[card] if card in OPOSSUMS else "no_such_card"
