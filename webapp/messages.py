"""What travels over a table's socket. The Mini App's types are generated from these."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from engine.game import Level, OptionValue, Result, RuleSet, Seat
from engine.table.commands import RefusalCode
from engine.table.facts import Look, Member, Millis
from engine.table.notes import Draft
from engine.table.placing import Placing
from engine.table.playing import Leaving
from engine.table.state import DEFAULT_LEVEL, Status
from features.tables.hints import Hint

CommandId = Annotated[str, Meta(max_length=128)]

ReactionName = Literal["bravo", "laugh", "wow", "oops", "think", "thanks"]

CLOSE_UNAUTHORIZED = 4401
CLOSE_FORBIDDEN = 4403
CLOSE_NO_SUCH_TABLE = 4404
CLOSE_TOO_MANY = 4429
CLOSE_TRY_AGAIN = 1013


class Hello(Struct, tag="hello"):
    init_data: str
    reactions: bool = False
    """Asks to be sent the players' reactions."""
    talk: bool = False
    """Asks to be sent the set phrases that they say."""


class Ping(Struct, tag="ping"):
    """Browsers cannot see protocol pings, so this is how a page learns that its socket is alive."""


class Request(Struct):
    id: CommandId


class Join(Request, tag="join"):
    newcomer: bool = False
    """Asks for twice the time in the first round."""


class TakeOver(Request, tag="take_over"):
    """For a watcher: take one of the snapshot's `open_seats`, which a computer was dealt. It is not rated."""

    seat: Seat
    newcomer: bool = False


class WaitForNext(Request, tag="wait_for_next"):
    """For a watcher: have a seat kept at the rematch. Take it with `join`, at `rematch_code`."""

    on: bool = True


class Learning(Request, tag="learning"):
    """In a lobby: show the others that you are doing the tutorial, or no longer."""

    on: bool


class Leave(Request, tag="leave"):
    pass


class AddComputer(Request, tag="add_computer"):
    level: Level = DEFAULT_LEVEL


class Remove(Request, tag="remove"):
    look: Look


class Readmit(Request, tag="readmit"):
    """Undo a removal: one of the snapshot's `removed_people` may `join` again."""

    member: Member


class ChooseLook(Request, tag="choose_look"):
    look: Look


class Configure(Request, tag="configure"):
    options: dict[str, OptionValue] = {}
    """Laid over `rule_set`."""
    turn_seconds: int | UnsetType | None = UNSET
    rule_set: RuleSet | None = None
    quick_hunts: bool | None = None
    leader: Look | UnsetType | None = UNSET
    """Who leads round 1, in a game where that is the oldest player. Null leaves it to the lot."""
    level: Level | None = None
    """For every computer that is seated."""
    latecomers: bool | None = None
    """Whether `take_over` and `wait_for_next` are allowed. Alone, it can be sent in mid-game too."""


class Start(Request, tag="start"):
    fill_to: int = 0
    """Computers are added until this many seats are taken."""
    level: Level | None = None
    """For the computers that are added. By default that of the last one seated, else `normal`."""
    quick_if_alone: bool = False
    """Asks for quick hunts if no other person sits here, and the host has not chosen."""


class Move(Request, tag="move"):
    turn: int
    move: Any


class SaveDraft(Request, tag="draft"):
    """Part of a move, such as `{"cards": [5]}`. The clock keeps it if the turn runs out; `{}` clears it."""

    turn: int
    draft: Draft


class StandingOrder(Request, tag="standing_order"):
    on: bool


class Speed(Request, tag="speed"):
    """For all your games against computers alone, now and later."""

    fast: bool


class Plan(Request, tag="plan"):
    """Decide ahead for one round, with moves from the snapshot's `plannable`. It replaces any plan."""

    round: int
    moves: list[Any]


class Skip(Request, tag="skip"):
    """Go straight to the result, when the snapshot has `can_skip`."""


class Pause(Request, tag="pause"):
    pass


class Resume(Request, tag="resume"):
    pass


class Stop(Request, tag="stop"):
    """The host closes a lobby. In mid-game it is a vote. An admin of the table's group closes either."""

    withdraw: bool = False
    """Takes your vote back."""


class Rematch(Request, tag="rematch"):
    """Sit at this table's rematch, whose code is `next` in the snapshot."""

    rule_set: RuleSet | None = None
    """In place of this table's, if the rematch is not open yet."""


TableRequest = (
    Join
    | TakeOver
    | WaitForNext
    | Learning
    | Leave
    | AddComputer
    | Remove
    | Readmit
    | ChooseLook
    | Configure
    | Start
    | Move
    | SaveDraft
    | StandingOrder
    | Speed
    | Plan
    | Skip
    | Pause
    | Resume
    | Stop
    | Rematch
)


class React(Request, tag="react"):
    """Shown to whoever has the table open, and not stored."""

    reaction: ReactionName


class Say(Request, tag="say"):
    """One of the game's `phrases`, shown at your seat."""

    phrase: Annotated[str, Meta(max_length=32)]


class AskHint(Request, tag="hint"):
    """At a table with no other person. The ack carries the move."""


ClientMessage = Hello | Ping | React | Say | AskHint | TableRequest


class Player(Struct):
    name: str
    computer: bool
    """A computer plays this seat now."""
    look: Look
    away: bool
    """The seat is a person's, who may take it back."""
    level: Level | None


class Paused(Struct):
    until: Millis | None
    """Null while the table waits for anybody to come back."""


class Revealed(Struct):
    salt: str
    deal: Any


class SeriesScore(Struct, omit_defaults=True):
    """A run of rematches. Once this game is over, it is counted too."""

    games: int
    wins: list[int | None]
    """For each of `players`; null for a computer."""
    computer_wins: int
    """Games that a computer won, alone or not."""
    other_wins: int = 0
    """Those of people who are not at this table, or have had their data deleted."""


class KeptSeats(Struct):
    """Seats that a rematch keeps for those who played, until a moment."""

    count: int
    until: Millis
    looks: Sequence[Look] = ()
    """Nobody else may choose these till then."""


class RemovedPerson(Struct):
    member: Member
    name: str


class Snapshot(Struct, tag="table"):
    version: int
    status: Status
    game: str
    players: list[Player]
    you: Seat | None
    turn: int
    to_move: Sequence[Seat]
    legal: Sequence[Any]
    now: Millis
    deadline: Millis | None
    view: Any
    events: Sequence[Any]
    result: Result | None
    next: str | None
    host: Seat | None
    options: Any
    turn_seconds: int | None
    """Null is the default pace, under which a person alone with computers has no clock."""
    min_seats: int
    max_seats: int
    turn_began: Millis
    starts_at: Millis | None
    """When a public lobby fills up with computers and starts."""
    anyone_starts_at: Millis | None
    """In a lobby, when you may start although you are not the host."""
    paused: Paused | None
    stop_votes: Sequence[Seat]
    hash: str | None
    revealed: Revealed | None
    draft: Draft
    standing_order: bool
    series: SeriesScore | None
    """At a rematch, in its lobby and at its end."""
    rule_set: RuleSet | Literal["custom"] = "rulebook"
    quick_hunts: bool = False
    leader: Look | None = None
    """Whom the host has named to lead round 1."""
    plannable: Sequence[Any] = ()
    """With quick hunts, the moves that you may decide ahead."""
    plan: Sequence[Any] = ()
    """Those that you have. At each of your turns, the first that fits is played."""
    can_skip: bool = False
    """You are out, and only computers are left."""
    rematch_offer: RuleSet | None = None
    """Always null: no other rule set is offered for a rematch."""
    placings: Sequence[Placing] | None = None
    """By seat, once it is over: the result to show. In `result`, a leaver's seat can win."""
    removed: bool = False
    """The host has removed you."""
    removed_people: Sequence[RemovedPerson] = ()
    """For the host of a lobby: those whom `readmit` can let back."""
    rematch_code: str | None = None
    """As `next`, and for watchers too."""
    kept_seats: KeptSeats | None = None
    stop_votes_needed: int | None = None
    """While anybody has voted."""
    latecomers: bool = True
    open_seats: Sequence[Seat] = ()
    """Those that you may take over."""
    may_wait: bool = False
    """You may ask for a place in the next game."""
    you_wait: bool = False
    waiting: Sequence[str] = ()
    """The names of all who have."""
    learning: Sequence[Seat] = ()
    """Who is doing the tutorial while the lobby fills."""
    moved_to: str | None = None
    """The table to which an even split of a group's lobbies has taken you."""
    in_shared_chat: bool = False
    """It was opened in a group, or on an inline message."""
    tournament: str | None = None
    """The code of the one that this table belongs to. It has no rematch, and no vote to stop."""
    daily: str | None = None
    """The day whose deal this is. It has no hints, no rematch and no stop."""
    ladder_step: int | None = None
    """From 1."""
    retry_of: str | None = None
    """The code of the game that this table takes up again. It has no rematch, and counts for nothing."""
    nearest_rule_set: RuleSet = "rulebook"
    """That of its tutorial: `rule_set`, or for a custom mix the recommended one."""
    last_chance: bool = False
    """If your time runs out again, a computer takes your seat."""
    if_you_leave: Leaving | None = None
    """In a game. `replaced`: a computer plays on for you. `paused`: the game waits. `played_out`: computers
    finish it at once. `no_change`: you are out, and keep your place."""
    quick_hunts_if_alone: bool = False
    """In a lobby, what `start` with `quick_if_alone` would make of `quick_hunts`."""
    fast: bool = False
    """You are alone with computers, and have asked for `speed`."""
    rules_advice: str | None = None
    """In a lobby, a line that suggests other rules for so few players."""
    why_placed: str | None = None
    """Once it is over, a sentence on why you placed as you did."""


class Ack(Struct, tag="ack"):
    id: str
    version: int
    hint: Hint | UnsetType = UNSET


class Error(Struct, tag="error"):
    id: str | None
    code: RefusalCode
    message: str
    """In the sender's language."""
    reason: str | None
    """For `illegal_move`, the game's own code."""


class Pong(Struct, tag="pong"):
    now: Millis


class Reaction(Struct, tag="reaction"):
    seat: Seat
    reaction: ReactionName


class Said(Struct, tag="said"):
    seat: Seat
    phrase: str
    text: str
    """In your language."""


ServerMessage = Snapshot | Ack | Error | Pong | Reaction | Said
