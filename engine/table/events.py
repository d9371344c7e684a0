"""What everybody sees happen to a seat, whatever the game."""

from msgspec import Struct

from engine.game import Seat


class TimedOut(Struct, frozen=True, tag="timed_out"):
    seat: Seat


class ComputerTookOver(Struct, frozen=True, tag="computer_took_over"):
    seat: Seat


class CameBack(Struct, frozen=True, tag="came_back"):
    seat: Seat


class PersonTookOver(Struct, frozen=True, tag="person_took_over"):
    seat: Seat


TableEvent = TimedOut | ComputerTookOver | CameBack | PersonTookOver
