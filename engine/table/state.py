"""A table at one version of its log."""

from typing import Any, Literal, get_args

from msgspec import Struct

from engine.game import AnyGame, Level, OptionValue, Result, RuleSet, Seat, Sight
from engine.table.events import TableEvent
from engine.table.facts import Look, Member, Millis, Opened
from engine.table.terms import USUAL_TERMS, Terms

Status = Literal["lobby", "playing", "over", "closed"]

LOOKS = range(6)
DEFAULT_LEVEL: Level = "normal"
_TABLE_EVENTS = frozenset(get_args(TableEvent))


class Player(Struct, frozen=True):
    look: Look
    member: Member | None
    """None for a computer."""
    sat_at: Millis
    level: Level = DEFAULT_LEVEL
    newcomer: bool = False
    away: bool = False
    """A computer plays this person's seat."""
    was_away: bool = False
    missed: int = 0
    """Turns in a row that ran out."""
    left_when_out: bool = False
    """They went away with nothing left to play, which is no forfeit."""
    came_late: bool = False
    """They took the seat over from a computer."""

    @property
    def computer(self) -> bool:
        return self.member is None or self.away


class Match(Struct, frozen=True):
    """The game that is being played, secrets and all."""

    deal: Any
    salt: str
    deal_hash: str
    rules: int
    state: Any
    moves: tuple[tuple[Seat, Any], ...] = ()
    chosen: tuple[Seat, ...] = ()
    """The seat of each move that its owner chose in their turn."""
    unattended: tuple[Seat, ...] = ()
    """The seat of each move that the clock or a stand-in made."""


class Pause(Struct, frozen=True):
    since: Millis
    until: Millis | None
    """None while every person is away."""
    turn_left: Millis | None = None
    """What was on the turn's clock, if it had one."""


class Table(Struct, frozen=True):
    game: AnyGame
    opening: Opened
    opened_at: Millis
    options: Any
    turn_seconds: int | None
    version: int = 0
    changed_at: Millis = 0
    status: Status = "lobby"
    players: tuple[Player, ...] = ()
    """In order of joining; from the start, of seats."""
    host: Member | None = None
    removed: frozenset[Member] = frozenset()
    match: Match | None = None
    events: tuple[Any, ...] = ()
    turn: int = 0
    turn_began: Millis = 0
    deadline: Millis | None = None
    pause: Pause | None = None
    pause_used: Millis = 0
    stop_votes: frozenset[Member] = frozenset()
    stopped: bool = False
    result: Result | None = None
    ended_at: Millis | None = None
    """When the game was over, or the table closed."""
    rematch: str | None = None
    terms: Terms = USUAL_TERMS
    """As the host has left them. `turn_seconds` is their pace."""
    leader: Look | None = None
    kept_looks: frozenset[Look] = frozenset()
    """Those of the terms that nobody has taken yet."""
    configured: dict[str, OptionValue] | None = None
    """The options as the log last changed them."""

    @property
    def stored_options(self) -> dict[str, OptionValue]:
        """Unlike `options`, they tell an earlier Rulebook from the same rules chosen one by one."""
        return self.game.filled_in(self.opening.options if self.configured is None else self.configured)

    @property
    def state(self) -> Any:
        assert self.match is not None, "the game has not started"
        return self.match.state

    @property
    def is_live(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return self.game.to_move(self.state) if self.status == "playing" else ()

    @property
    def awaited_people(self) -> list[Seat]:
        return [seat for seat in self.to_move if not self.players[seat].computer]

    @property
    def seat_range(self) -> range:
        return self.game.seats(self.options)

    @property
    def has_host(self) -> bool:
        return self.terms.started_by == "host"

    @property
    def rule_set(self) -> RuleSet | Literal["custom"]:
        return self.game.rule_set_of(self.options)

    @property
    def quick_hunts(self) -> bool:
        return self.game.quick_hunts(self.options, self.terms.quick_hunts)

    @property
    def quick_hunts_if_alone(self) -> bool:
        """What a start with `quick_if_alone` would make of `quick_hunts`."""
        return self.game.quick_hunts(self.options, self.terms.quick_hunts, alone=len(self.people) == 1)

    @property
    def nearest_rule_set(self) -> RuleSet:
        return self.game.nearest_rule_set(self.options)

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.member is not None)

    @property
    def free_looks(self) -> list[Look]:
        taken = {player.look for player in self.players}
        return [Look(look) for look in LOOKS if look not in taken]

    def seat_of(self, member: Member | None) -> Seat | None:
        if member is not None:
            for seat, player in enumerate(self.players):
                if player.member == member:
                    return seat
        return None

    def is_out(self, seat: Seat) -> bool:
        is_out = self.game.is_out
        return is_out is not None and self.match is not None and is_out(self.view(None), seat)

    @property
    def in_control(self) -> list[Player]:
        """The people who are here and still playing; if there are none, those who are here."""
        here = [(seat, player) for seat, player in enumerate(self.players) if not player.computer]
        is_out = self.game.is_out
        if is_out is not None and self.match is not None:
            view = self.view(None)
            here = [(seat, player) for seat, player in here if not is_out(view, seat)] or here
        return [player for _, player in here]

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self.state, seat)

    def sight(self, seat: Seat) -> Sight[Any, Any, Any]:
        assert self.match is not None, "the game has not started"
        return Sight(
            view=self.view(seat),
            legal=self.game.legal(self.state, seat),
            events=[event for event in self.events if type(event) not in _TABLE_EVENTS],
            own_moves=[move for mover, move in self.match.moves if mover == seat],
        )


QUICK_SEATS = 4
"""The size of a table that is made up with computers."""


def most_seats(table: Table) -> int:
    """A table that starts by itself does so when it has this many."""
    most = table.seat_range[-1]
    return min(QUICK_SEATS, most) if table.terms.started_by == "itself" else most


def is_full(table: Table) -> bool:
    return len(table.players) >= most_seats(table)
