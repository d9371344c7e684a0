"""Which card may follow which."""

from typing import Literal

from engine.tails.cards import JOKER, Bidding, Card, Options
from engine.tails.events import BidMade

BidFault = Literal["too_low", "not_exact", "joker_opens", "joker_follows_joker"]


def one_higher(bidding: Bidding, value: int) -> int:
    return value % 9 + 1 if bidding == "exact" else value + 1


def needed(bidding: Bidding, opening: int, standing: BidMade | None) -> int:
    """The lowest number that may be bid now; with `exact`, the only one."""
    return opening if standing is None else one_higher(bidding, standing.value)


def bid_fault(options: Options, opening: int, standing: BidMade | None, card: Card) -> BidFault | None:
    if card == JOKER:
        if standing is None:
            return "joker_opens"
        return "joker_follows_joker" if standing.card == JOKER and options.joker != "chain" else None
    number = needed(options.bidding, opening, standing)
    if options.bidding == "exact":
        return None if card == number else "not_exact"
    return None if card >= number else "too_low"


def bid_value(bidding: Bidding, standing: BidMade | None, card: Card) -> int:
    return one_higher(bidding, standing.value) if card == JOKER and standing else card


def stands_for(options: Options, card: Card, value: int) -> int | None:
    """The number as which a card that was bid at `value` steals and guards, unless that is its own."""
    return value if card == JOKER and options.joker != "own" else None


def moved_opening(bidding: Bidding, opening: int) -> int:
    """The opening number after a lap in which nobody bid."""
    return one_higher(bidding, opening) if bidding == "exact" else max(1, opening - 1)
