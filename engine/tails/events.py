"""What everybody sees happen in Tails on Fire. A `seat` of None is the Trickster."""

from msgspec import Struct

from engine.game import Seat
from engine.tails.cards import Card


class Chose(Struct, frozen=True, tag="chose"):
    seat: Seat


class GuardsShown(Struct, frozen=True, tag="guards_shown"):
    guards: tuple[tuple[Seat, Card], ...]
    again: tuple[Seat, ...]
    """Those who chose a number that an earlier seat keeps."""


class RoundBegan(Struct, frozen=True, tag="round_began"):
    round: int
    iguana: Card
    flames: int
    leader: Seat


class HuntBegan(Struct, frozen=True, tag="hunt_began"):
    pass


class BidMade(Struct, frozen=True, tag="bid_made"):
    seat: Seat | None
    card: Card
    value: int
    """The card's number, or that which the joker stands for."""


class Passed(Struct, frozen=True, tag="passed"):
    seat: Seat


class TricksterDrew(Struct, frozen=True, tag="trickster_drew"):
    card: Card


class OpeningMoved(Struct, frozen=True, tag="opening_moved"):
    opening: int


class Theft(Struct, frozen=True):
    victim: Seat
    flames: int


class RoundWon(Struct, frozen=True, tag="round_won", omit_defaults=True):
    round: int
    seat: Seat | None
    card: Card
    flames: int
    """Those on the iguana card alone."""
    thefts: tuple[Theft, ...]
    """One for each victim."""
    stands_for: int | None = None
    """Unless `joker` is `own`, the number as which a joker won."""


class IguanaKept(Struct, frozen=True, tag="iguana_kept"):
    round: int
    flames: int


Event = (
    Chose
    | GuardsShown
    | RoundBegan
    | HuntBegan
    | BidMade
    | Passed
    | TricksterDrew
    | OpeningMoved
    | RoundWon
    | IguanaKept
)
