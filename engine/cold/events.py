"""What everybody sees happen in Cold Games."""

from msgspec import Struct

from engine.cold.cards import Card
from engine.game import Seat


class RowDealt(Struct, frozen=True, tag="row_dealt"):
    round: int
    row: tuple[int, ...]


class Decided(Struct, frozen=True, tag="decided"):
    seat: Seat


class WandsShown(Struct, frozen=True, tag="wands_shown"):
    targets: tuple[Seat | None, ...]
    """For each seat; None for one that is out."""


class Shot(Struct, frozen=True):
    seat: Seat
    target: Seat
    card: Card


class Duel(Struct, frozen=True, tag="duel"):
    round: int
    surrendered: tuple[Seat, ...]
    wasted: tuple[Seat, ...]
    """Fighters whose target surrendered."""
    shown: tuple[Shot, ...]
    hits: tuple[Seat, ...]
    """A seat for each freeze card, because they add up."""
    sharers: tuple[Seat, ...]
    """Those who get a share of the row."""


class FrozenOut(Struct, frozen=True, tag="frozen_out"):
    seat: Seat


class Took(Struct, frozen=True, tag="took"):
    seat: Seat
    points: int


class StewardTaken(Struct, frozen=True, tag="steward_taken"):
    seat: Seat


class StewardPassed(Struct, frozen=True, tag="steward_passed"):
    """The steward is out, and the card goes to `seat`."""

    seat: Seat


Event = RowDealt | Decided | WandsShown | Duel | FrozenOut | Took | StewardTaken | StewardPassed
