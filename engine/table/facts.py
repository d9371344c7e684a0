"""What a table's log holds. These shapes are a stored format: add to them, never change them."""

from collections.abc import Mapping
from typing import Any, NewType

from msgspec import Struct

from engine.game import Level, OptionValue, Seat
from engine.games import GAMES
from engine.table.terms import Terms

Millis = int
Member = NewType("Member", int)
"""A person's number at one table. Who that is lies beside the log."""
Look = NewType("Look", int)
"""A colour or a character. No two players at a table share one, so it also names a player."""

OPENER = Member(0)


class Stored(Struct, frozen=True, array_like=True):
    pass


class Opened(Stored, frozen=True, tag=1):
    """Make one with `on_terms`, and read its `terms`. The fields between are an older form of those."""

    game: str
    options: dict[str, OptionValue]
    turn_seconds: int | None = None
    in_chat: bool = False
    in_group: bool = False
    public: bool = False
    whole_terms: Terms | None = None

    @classmethod
    def on_terms(cls, game: str, options: Mapping[str, OptionValue], terms: Terms) -> "Opened":
        """`options` are laid over Rulebook."""
        chosen = {**GAMES[game].rulebook, **options} if game in GAMES else dict(options)
        return cls(game, chosen, whole_terms=terms)

    @property
    def terms(self) -> Terms:
        return self.whole_terms or Terms(
            self.turn_seconds,
            time_for_lag=self.in_chat,
            brief_lobby=self.in_group,
            started_by="itself" if self.public else "host",
        )


class Configured(Stored, frozen=True, tag=2):
    options: dict[str, OptionValue]
    turn_seconds: int | None
    quick_hunts: bool | None = None
    leader: Look | None = None
    """Who is to get seat 0. None leaves it to the lot."""
    latecomers: bool = True


class Sat(Stored, frozen=True, tag=3):
    member: Member
    look: Look
    newcomer: bool = False


class ComputerSat(Stored, frozen=True, tag=4):
    look: Look
    level: Level


class StoodUp(Stored, frozen=True, tag=5):
    look: Look
    removed: bool = False


class LookChanged(Stored, frozen=True, tag=6):
    old: Look
    new: Look


class Started(Stored, frozen=True, tag=7):
    seating: tuple[Look, ...]
    deal: Any
    salt: str
    rules: int


class TurnBegan(Stored, frozen=True, tag=8):
    allowed: Millis | None


class Moved(Stored, frozen=True, tag=9):
    """The seat's owner chose this."""

    seat: Seat
    move: Any


class MovedFor(Stored, frozen=True, tag=10):
    """The table played this: a forced move, a standing order, a plan or a computer's choice."""

    seat: Seat
    move: Any


class ClockMoved(Stored, frozen=True, tag=11):
    seat: Seat
    move: Any


class Replaced(Stored, frozen=True, tag=12):
    seat: Seat


class Returned(Stored, frozen=True, tag=13):
    seat: Seat


class Paused(Stored, frozen=True, tag=14):
    allowed: Millis | None
    """How long the host's pause may last; None when the table waits for anybody to come back."""


class ClockRestarted(Stored, frozen=True, tag=15):
    """A pause or an outage is over, and the turn gets this long from now."""

    allowed: Millis | None


class StopAsked(Stored, frozen=True, tag=16):
    member: Member
    withdrawn: bool = False


class Ended(Stored, frozen=True, tag=17):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Closed(Stored, frozen=True, tag=18):
    stopped: bool
    """Somebody closed it; else it was left idle."""


class RematchOpened(Stored, frozen=True, tag=19):
    code: str


class TookOver(Stored, frozen=True, tag=20):
    """A person takes the seat that a computer was dealt."""

    member: Member
    seat: Seat
    newcomer: bool = False


class Readmitted(Stored, frozen=True, tag=21):
    """Somebody who was removed may sit again."""

    member: Member


Fact = (
    Opened
    | Configured
    | Sat
    | ComputerSat
    | StoodUp
    | LookChanged
    | Started
    | TurnBegan
    | Moved
    | MovedFor
    | ClockMoved
    | Replaced
    | Returned
    | Paused
    | ClockRestarted
    | StopAsked
    | Ended
    | Closed
    | RematchOpened
    | TookOver
    | Readmitted
)


class Entry(Stored, frozen=True):
    """All that one command did. A table's version is its number of entries."""

    at: Millis
    facts: tuple[Fact, ...]
