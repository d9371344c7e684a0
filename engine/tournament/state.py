"""A tournament at one moment. These shapes are a stored format: add to them, never change them."""

from typing import Literal, NewType

from msgspec import Struct

from engine.game import OptionValue
from engine.table.facts import Millis

Entrant = NewType("Entrant", int)
"""A person's number in one tournament. Who that is lies beside it."""
TournamentStatus = Literal["open", "playing", "over", "closed"]
ClosedBecause = Literal["stopped", "too_few", "idle", "one_table", "skipped", "missed"]
"""The last three are a weekly night's: two or three came, an admin called it off, or we were down."""

ROUNDS = range(1, 8)
DEFAULT_ROUNDS = 3
ENTRANTS = range(4, 201)
FEWEST_TO_GO_ON = 2


class Meeting(Struct, frozen=True, array_like=True):
    """One table of a round."""

    entrants: tuple[Entrant, ...]
    points: tuple[int, ...] | None = None
    """For each of them, once it is counted."""
    sixths: tuple[int, ...] | None = None
    """The same before rounding. Release 0.1.0 kept none."""


Round = tuple[Meeting, ...]


class Tournament(Struct, frozen=True, omit_defaults=True):
    game: str
    options: dict[str, OptionValue]
    rounds: int
    turn_seconds: int
    opened_at: Millis
    """Or when its time was last changed."""
    starts_at: Millis | None = None
    """None leaves the start to the host."""
    host: Entrant | None = None
    status: TournamentStatus = "open"
    entered: tuple[Entrant, ...] = ()
    """Those who are in the next draw."""
    absent: tuple[Entrant, ...] = ()
    """Those who missed a whole round, and have not come back."""
    reminded: bool = False
    drawn: tuple[Round, ...] = ()
    dealt: int = 0
    """How many of the drawn rounds have their tables open."""
    next_round_at: Millis | None = None
    """During a break."""
    ended_at: Millis | None = None
    closed_because: ClosedBecause | None = None
    replanned_at: Millis = 0
    """When its game or its time was last changed, of which its entrants are told."""
    replanned_by: Entrant | None = None
    weekly: bool = False
    """It is a group's weekly night. It has no host, so only the group's admins run it."""
    has_one_table: bool = False
    """The ordinary table that takes its place has been opened."""

    @property
    def is_live(self) -> bool:
        return self.status in ("open", "playing")

    @property
    def meetings(self) -> Round:
        """Those of the round that was dealt last."""
        return self.drawn[self.dealt - 1] if self.dealt else ()

    @property
    def tables_in_play(self) -> list[int]:
        """Indexes into `meetings`."""
        return [index for index, each in enumerate(self.meetings) if each.points is None and self.is_live]

    @property
    def takes_entries(self) -> bool:
        """A round is still to be drawn."""
        return self.is_live and len(self.drawn) < self.rounds

    @property
    def people_needed(self) -> int:
        """How many more must enter for it to start, or to go on after this break."""
        fewest = ENTRANTS[0] if self.status == "open" else FEWEST_TO_GO_ON if self.next_round_at else 0
        return max(0, fewest - len(self.entered))

    @property
    def has_scores(self) -> bool:
        """Until then everybody is level, and a first place would tell nothing."""
        return any(any(meeting.points or ()) for round in self.drawn for meeting in round)

    def table_of(self, entrant: Entrant | None) -> int | None:
        """An index into `meetings`."""
        return next((index for index, each in enumerate(self.meetings) if entrant in each.entrants), None)
