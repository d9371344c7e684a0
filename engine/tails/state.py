"""The whole truth of a game of Tails on Fire. It never leaves the engine: players get a view."""

from functools import cache
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.tails.cards import NUMBERS, OPOSSUMS, Card, Deal, Options, Pile
from engine.tails.events import BidMade

Phase = Literal["guard", "pick", "hunt", "over"]

_FLAMES, _GUARD = attrgetter("flames"), attrgetter("guard")


@cache
def _cards_but(busy: frozenset[Card]) -> tuple[Card, ...]:
    return tuple(card for card in OPOSSUMS if card not in busy)


class Player(Struct, frozen=True):
    piles: tuple[Pile, ...] = ()
    resting: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()
    guard_choice: Card | None = None

    @property
    def flames(self) -> int:
        return sum(map(_FLAMES, self.piles))

    def flames_under(self, number: int) -> int:
        return sum(pile.flames for pile in self.piles if pile.number == number)

    @property
    def available(self) -> tuple[Card, ...]:
        return _cards_but(frozenset([*self.resting, *map(_GUARD, self.piles)]))


class Hunt(Struct, frozen=True):
    opening: int
    bids: tuple[BidMade, ...] = ()
    quiet_laps: int = 0
    reserve: tuple[Card, ...] = ()
    """The Trickster's, top card last."""
    trickster_deck: tuple[Card, ...] = ()

    @property
    def standing(self) -> BidMade | None:
        return self.bids[-1] if self.bids else None


class State(Struct, frozen=True):
    options: Options
    deal: Deal
    players: tuple[Player, ...]
    phase: Phase
    to_move: tuple[Seat, ...]
    hunt: Hunt
    round: int = 1
    leader: Seat = 0

    @property
    def iguana(self) -> Card:
        return self.deal.iguana[self.round - 1]

    @property
    def free_guards(self) -> tuple[Card, ...]:
        taken = {pile.guard for player in self.players for pile in player.piles}
        return tuple(card for card in NUMBERS if card not in taken)
