"""What a seat can do in Tails on Fire."""

from msgspec import Struct
from msgspec.structs import force_setattr

from engine.tails.cards import Card


class Guard(Struct, frozen=True, tag="guard", forbid_unknown_fields=True):
    card: Card


class Pick(Struct, frozen=True, tag="pick", forbid_unknown_fields=True):
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        # The order does not matter, so equal picks must compare equal.
        force_setattr(self, "cards", tuple(sorted(self.cards)))


class Bid(Struct, frozen=True, tag="bid", forbid_unknown_fields=True):
    card: Card


class Pass(Struct, frozen=True, tag="pass", forbid_unknown_fields=True):
    pass


Move = Guard | Pick | Bid | Pass
