"""All that can be asked of a table, and how it says no."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from engine.game import Level, OptionValue, RuleSet, Seat
from engine.table.facts import Look, Member, Millis
from engine.table.notes import Note
from engine.table.state import DEFAULT_LEVEL

RefusalCode = Literal[
    "bad_message",
    "wrong_status",
    "not_seated",
    "not_host",
    "not_alone",
    "table_full",
    "seats_kept",
    "too_few_players",
    "too_many_players",
    "removed",
    "barred",
    "not_invited",
    "players_only",
    "admins_only",
    "table_exists",
    "no_such_player",
    "look_taken",
    "paused",
    "pause_used",
    "still_playing",
    "stale_turn",
    "not_your_turn",
    "illegal_move",
    "no_such_table",
    "no_such_tournament",
    "bad_time",
    "rate_limited",
    "too_many_tables",
    "too_many_sockets",
    "log_full",
    "unavailable",
    "maintenance",
]


class Refusal(Struct, frozen=True):
    code: RefusalCode
    reason: str | None = None
    """For `illegal_move`, the game's own code; for `bad_message`, what is wrong; else a finer cause."""


class Join(Struct, frozen=True):
    """Sit down, or take one's seat back from a computer."""

    newcomer: bool = False
    look: Look | None = None
    """The one that they had in the game before this rematch."""


class TakeOver(Struct, frozen=True):
    """In mid-game, take a seat that a computer was dealt."""

    seat: Seat
    newcomer: bool = False


class Leave(Struct, frozen=True):
    pass


class AddComputer(Struct, frozen=True):
    level: Level = DEFAULT_LEVEL
    look: Look | None = None
    """If it is free."""


class Remove(Struct, frozen=True):
    look: Look
    member: Member | UnsetType | None = UNSET
    """Who is meant, None for a computer: by the time of a late tap, somebody else may have that look."""


class Readmit(Struct, frozen=True):
    """Undo a removal. Whether to sit down again is left to that person."""

    member: Member


class ChooseLook(Struct, frozen=True):
    look: Look


class Configure(Struct, frozen=True):
    """Change what is given. `options` are laid over `rule_set`, which brings its own way of hunting."""

    options: Mapping[str, OptionValue] = {}
    turn_seconds: int | UnsetType | None = UNSET
    rule_set: RuleSet | None = None
    quick_hunts: bool | None = None
    leader: Look | UnsetType | None = UNSET
    level: Level | None = None
    """For every computer that is seated."""
    latecomers: bool | None = None
    """The one thing that can be changed in mid-game."""


class Start(Struct, frozen=True):
    fill_to: int = 0
    """Computers are added until this many seats are taken, or the table is full."""
    level: Level | None = None
    """Theirs. None makes them like the last computer that was seated, else `normal`."""
    quick_if_alone: bool = False
    """Quick hunts for one person among computers, unless the host has chosen."""
    played: Sequence[tuple[Seat, Any]] = ()
    """The game begins after these moves, which are legal under the deal of the table's terms."""


class Play(Struct, frozen=True):
    turn: int
    move: Any
    """As it arrived; the game reads it."""


class Skip(Struct, frozen=True):
    """Let the computers play to the end at once, when every person is out."""


class PauseGame(Struct, frozen=True):
    pass


class Resume(Struct, frozen=True):
    pass


class Stop(Struct, frozen=True):
    admin: bool = False
    """The sender runs the group that the table is in."""
    withdraw: bool = False
    """Take a vote back."""


class Rematch(Struct, frozen=True):
    code: str


class Wake(Struct, frozen=True):
    """Do whatever has fallen due."""

    notes: Mapping[Member, Note] = {}
    computer_moves: Mapping[Seat, Any] = {}
    turn: int = 0
    """The turn that `computer_moves` answer."""
    outage_ended: Millis = 0
    time_scale: float = 1.0
    outages: Sequence[tuple[Millis, Millis]] = ()
    """When the latest ones began and ended, as far as that is known."""
    holds_clock: bool = False
    """Somebody has not had their time, so the turn does not run out."""
    new_deadline: Millis | None = None
    """When they will have had it, if that is known."""


Command = (
    Join
    | TakeOver
    | Leave
    | AddComputer
    | Remove
    | Readmit
    | ChooseLook
    | Configure
    | Start
    | Play
    | Skip
    | PauseGame
    | Resume
    | Stop
    | Rematch
    | Wake
)
