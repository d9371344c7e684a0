"""The whole truth of a game of Cold Games. It never leaves the engine: players get a view."""

from typing import Literal

from msgspec import Struct

from engine.cold.cards import ATTACKS, BLANKS, FREEZE_LIMIT, Deal, Options
from engine.cold.events import Duel
from engine.cold.moves import Aim
from engine.game import Seat

Phase = Literal["aim", "stance", "sharing", "over"]
Stance = Literal["fight", "surrender"]


class Player(Struct, frozen=True):
    attacks: int = ATTACKS
    blanks: int = BLANKS
    aim: Aim | None = None
    stance: Stance | None = None
    points: int = 0
    freezes: int = 0
    attacks_shown: int = 0
    blanks_shown: int = 0

    @property
    def is_in(self) -> bool:
        return self.freezes < FREEZE_LIMIT


class State(Struct, frozen=True):
    options: Options
    deal: Deal
    players: tuple[Player, ...]
    phase: Phase = "aim"
    to_move: tuple[Seat, ...] = ()
    round: int = 0
    steward: Seat = 0
    row: tuple[int, ...] = ()
    """Highest first."""
    duel: Duel | None = None
    queue: tuple[Seat, ...] = ()
    """The order of sharing, from the seat whose turn it is."""
    steward_on_offer: bool = False

    @property
    def survivors(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_in)
