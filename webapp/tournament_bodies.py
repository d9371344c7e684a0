"""What the routes of a tournament take and give."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.game import OptionValue, RuleSet
from engine.table.clock import TURN_SECONDS
from engine.table.facts import Millis
from engine.table.state import Status
from engine.tournament.state import DEFAULT_ROUNDS, ROUNDS, ClosedBecause, TournamentStatus


class NewTournament(Struct):
    """POST /api/tournaments"""

    game: str
    rule_set: RuleSet | None = None
    rounds: Annotated[int, Meta(ge=ROUNDS[0], le=ROUNDS[-1])] = DEFAULT_ROUNDS
    turn_seconds: Annotated[int, Meta(ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])] | None = None
    starts_at: Millis | None = None
    """Within 30 days. Without it, the host starts the tournament."""


class TournamentTable(Struct):
    code: str
    status: Status
    names: list[str]


class TournamentRow(Struct):
    name: str
    points: int
    place: int
    you: bool
    strength: int
    """The mean points of the rivals met, rounded. It breaks a tie."""
    entered: bool
    """They have not left, nor been left out."""


class TournamentGame(Struct):
    round: int
    table: str
    points: int | None
    """Once it is counted."""


class TournamentPage(Struct):
    """GET /api/tournaments/{code}, and the answer to `join`, `leave`, `start` and `stop`."""

    status: TournamentStatus
    game: str
    round: int
    """The one that was dealt last; 0 before the first."""
    rounds: int
    tables: list[TournamentTable]
    """That round's."""
    your_table: str | None
    standings: list[TournamentRow]
    """Best first."""
    code: str
    link: str
    rule_set: RuleSet | Literal["custom"]
    turn_seconds: int
    host: str | None
    you_host: bool
    your_entry: Literal["entered", "absent"] | None
    """`absent`: you missed a whole round, and are left out until you `join` again."""
    takes_entries: bool
    starts_at: Millis | None
    next_round_at: Millis | None
    """During a break."""
    champions: list[str]
    """Once it is over."""
    closed_because: ClosedBecause | None
    now: Millis
    options: dict[str, OptionValue]
    people_needed: int
    """How many more must enter before it can start."""
    your_games: list[TournamentGame]
    nearest_rule_set: RuleSet = "rulebook"
    """That of its tutorial: `rule_set`, or for a custom mix the recommended one."""
    quick_hunts: bool = False


class RunningTournament(Struct):
    code: str
    game: str
    status: TournamentStatus
    round: int
    rounds: int
    starts_at: Millis | None
