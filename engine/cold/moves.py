"""What a seat can do in Cold Games."""

from msgspec import Struct

from engine.cold.cards import Card
from engine.game import Seat


class Aim(Struct, frozen=True, tag="aim", forbid_unknown_fields=True):
    card: Card
    target: Seat


class Fight(Struct, frozen=True, tag="fight", forbid_unknown_fields=True):
    pass


class Surrender(Struct, frozen=True, tag="surrender", forbid_unknown_fields=True):
    pass


class Take(Struct, frozen=True, tag="take", forbid_unknown_fields=True):
    points: int


class Steward(Struct, frozen=True, tag="steward", forbid_unknown_fields=True):
    pass


Move = Aim | Fight | Surrender | Take | Steward
