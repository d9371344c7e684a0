"""What every game provides: a few pure functions over immutable values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from engine.script import Script
from engine.story import Moment, Phrase, Step

if TYPE_CHECKING:
    from engine.mind.mind import Mind
    from engine.trials import Trial, Worlds

Seat = int
Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
OptionValue = str | bool
RuleSet = Literal["rulebook", "club"]
"""The published rules, from which a new table starts, and ours."""

OptionsT = TypeVar("OptionsT", bound=Struct)
DealT = TypeVar("DealT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Illegal(Struct, frozen=True):
    """A well-formed move that the rules forbid. `reason` is a stable code."""

    reason: str


class Sight(Struct, Generic[ViewT, MoveT, EventT], frozen=True):
    """All that one seat knows, and so all that a computer player is given."""

    view: ViewT
    legal: Sequence[MoveT]
    events: Sequence[EventT]
    own_moves: Sequence[MoveT]


def _any_legal_move(sight: Sight[Any, MoveT, Any], level: Level, rng: Random) -> MoveT:
    return rng.choice(sight.legal)


def _by_its_tag(move: Any) -> Phrase:
    fields = msgspec.to_builtins(move)
    return Phrase(f"move-{fields.pop('type')}", {}, fields)


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[OptionsT, DealT, StateT, MoveT, ViewT, EventT]):
    """A game plays without the parts that have a default."""

    id: str
    revision: int = 1
    """Of its rules. A change that would play an old deal and its moves otherwise needs the next number."""
    earlier: Sequence["AnyGame"] = ()
    """The game as it was in each earlier revision, for the tables and records that began under it."""

    options_type: type[OptionsT]
    deal_type: type[DealT]
    view_type: type[ViewT]
    reveal_type: type[Struct]
    # Tagged unions, which `type[...]` cannot express.
    move_type: Any
    event_type: Any

    rulebook: Mapping[str, OptionValue] = field(default_factory=dict)
    """Where Rulebook has come to differ from the defaults, which stay what older records meant by silence."""
    club: Mapping[str, OptionValue] = field(default_factory=dict)
    """The options in which our Club rules differ from Rulebook. The others belong to no rule set."""
    recommended: RuleSet = "rulebook"
    oldest_leads: bool = False
    """The host may say who gets seat 0."""

    seats: Callable[[OptionsT], range]
    is_swingy: Callable[[OptionsT, int], bool] = lambda options, seats: False
    """Luck decides too much with these options and so many seats. `<game>-rules-advice` says what helps."""
    deal: Callable[[OptionsT, Random], DealT]
    deal_fault: Callable[[OptionsT, DealT], str | None]
    """Why a deal in a record is not one that `deal` could give."""
    start: Callable[[int, OptionsT, DealT], tuple[StateT, tuple[EventT, ...]]]

    to_move: Callable[[StateT], tuple[Seat, ...]]
    """Those yet to answer, ascending. Empty once the game is over."""
    legal: Callable[[StateT, Seat], Sequence[MoveT]]
    advance: Callable[[StateT, Seat, MoveT], tuple[StateT, tuple[EventT, ...]]]
    """Play a move that is known to be legal. `apply` checks first."""
    round: Callable[[StateT], int]
    scores: Callable[[StateT], tuple[int, ...]]
    merits: Callable[[StateT], Sequence[tuple[int, ...]]]
    """What ranks each seat at the end, the greater the better. Equal ones share a place."""
    winners: Callable[[StateT], tuple[Seat, ...]]

    view: Callable[[StateT, Seat | None], ViewT]
    """What a seat may know; with None, what a watcher may."""
    why_not: Callable[[ViewT, MoveT], str | None]
    """A code for what forbids a move, or None for a legal one."""
    forced: Callable[[ViewT, Seat], MoveT | None] = lambda view, seat: None
    """A seat's only move, when a watcher's view shows that there is no other."""
    fallback: Callable[[ViewT, Sequence[MoveT], Random], MoveT] = lambda view, legal, rng: rng.choice(legal)
    """What the clock plays for a seat that ran out of time."""
    standing_order: Callable[[ViewT, Sequence[MoveT]], MoveT | None] = lambda view, legal: None
    """What a player who asked for it has played for them, if the order covers this turn."""
    is_out: Callable[[ViewT, Seat], bool] | None = None
    """The seat will make no more moves, though the game goes on."""
    pass_move: MoveT | None = None
    """A game that has one can be played with quick hunts."""
    plannable: Callable[[ViewT], Sequence[MoveT]] = lambda view: ()
    """What the viewer may decide ahead for this round. Of several that fit, the first is played."""
    computer: Callable[[Sight[ViewT, MoveT, EventT], Level, Random], MoveT] = _any_legal_move
    tutorial: Script | None = None
    club_tutorial: Script | None = None
    phrases: tuple[str, ...] = ()
    """What players can say to each other. Each stands for the message `<game>-say-<name>`."""

    # A review needs one of the first two.
    world: Callable[[Sight[ViewT, MoveT, EventT], Random], StateT] | None = None
    """A state that gives the seat this view, with all that it cannot see drawn at random."""
    play_out: "Callable[[Sight[ViewT, MoveT, EventT], Worlds[MoveT]], list[Trial[MoveT]]] | None" = None
    """Draws many such worlds, and plays each move out in all of them at once, which is far quicker."""
    mind: "Callable[[], Mind] | None" = None
    """Its network, which gives the Hint and tells the coach which few moves to play out."""
    worth_trying: Callable[[Sight[ViewT, MoveT, EventT]], Sequence[MoveT]] = lambda sight: sight.legal
    """Without a network, the moves that the coach plays out and may advise."""
    explain: "Callable[[Sight[ViewT, MoveT, EventT], Trial[MoveT], Trial[MoveT]], Phrase | None] | None" = (
        None
    )
    """Why the first move is better than the second. Where it finds no reason, the coach says nothing."""
    name_move: Callable[[MoveT], Phrase] = _by_its_tag

    # These three tell secrets, so they are for finished games alone.
    reveal: Callable[[StateT], Struct]
    """The cards that no watcher's view shows."""
    tell: Callable[[Step[StateT, MoveT, EventT]], list[Phrase]]
    best_moment: Callable[[Sequence[Step[StateT, MoveT, EventT]]], Moment | None] = lambda steps: None

    def at_revision(self, revision: int) -> "AnyGame":
        """Raises `LookupError` for one that this program does not have."""
        for game in (self, *self.earlier):
            if game.revision == revision:
                return game
        raise LookupError(f"rules revision {revision} is unknown: this program has {self.revision}")

    def apply(self, state: StateT, seat: Seat, move: MoveT) -> tuple[StateT, tuple[EventT, ...]] | Illegal:
        if move in self.legal(state, seat):
            return self.advance(state, seat, move)
        if seat not in self.to_move(state):
            return Illegal("not_your_turn")
        return Illegal(self.why_not(self.view(state, seat), move) or "illegal_move")

    def result(self, state: StateT) -> Result | None:
        return None if self.to_move(state) else Result(self.scores(state), self.winners(state))

    def read_move(self, data: object) -> MoveT:
        """Raises `msgspec.ValidationError` for data that is not shaped like a move of this game."""
        try:
            move: MoveT = msgspec.convert((data,), self._boxed_move).move
        except msgspec.ValidationError:
            # Once more, for an error that does not speak of the box.
            move = msgspec.convert(data, self.move_type)
        return move

    @cached_property
    def _boxed_move(self) -> Any:
        """msgspec works a bare union out at each call, at more than the cost of the move. Not a struct's."""
        return msgspec.defstruct("BoxedMove", [("move", self.move_type)], array_like=True)

    def read_options(self, data: object) -> OptionsT:
        """Raises `msgspec.ValidationError` for an unknown option or value."""
        return msgspec.convert(data, self.options_type)

    def options_to_store(self, options: OptionsT) -> dict[str, OptionValue]:
        return msgspec.structs.asdict(options)

    def filled_in(self, stored: Mapping[str, Any]) -> dict[str, OptionValue]:
        """With the defaults of the rest. An option of `rulebook` stays out, for `as_chosen` to see."""
        every = self.options_to_store(self.read_options(stored))
        return {name: value for name, value in every.items() if name in stored or name not in self.rulebook}

    def as_chosen(self, stored: Mapping[str, Any]) -> dict[str, OptionValue]:
        """Stored options, for a game that is yet to come. Rulebook as it once was gives today's."""
        renewed = self.read_options({**self.rulebook, **stored})
        is_rulebook = self.rule_set_of(renewed) == "rulebook"
        return self.options_to_store(renewed if is_rulebook else self.read_options(stored))

    def as_once_chosen(self, kept: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
        """`as_chosen`, for options that were kept with their defaults written out."""
        defaults = self.options_to_store(self.options_type())
        return self.as_chosen({name: value for name, value in kept.items() if value != defaults.get(name)})

    def option_choices(self) -> dict[str, tuple[OptionValue, ...]]:
        """The values of each option, the default first."""
        choices: dict[str, tuple[OptionValue, ...]] = {}
        for option in msgspec.structs.fields(self.options_type):
            values = (False, True) if option.type is bool else option.type.__args__
            choices[option.name] = (option.default, *(value for value in values if value != option.default))
        return choices

    @cached_property
    def rule_sets(self) -> dict[RuleSet, dict[str, OptionValue]]:
        """The options that each rule set fixes."""
        rulebook = {name: getattr(self.options_type(), name) for name in self.club} | dict(self.rulebook)
        return {"rulebook": rulebook, "club": dict(self.club)} if self.club else {"rulebook": rulebook}

    def rule_set_of(self, options: OptionsT) -> RuleSet | Literal["custom"]:
        return _rule_set_of(self, options)

    def nearest_rule_set(self, options: OptionsT) -> RuleSet:
        """For wherever a custom mix cannot be played, such as a tutorial or a table of strangers."""
        rule_set = self.rule_set_of(options)
        return self.recommended if rule_set == "custom" else rule_set

    def quick_hunts(self, options: OptionsT, chosen: bool | None = None, *, alone: bool = False) -> bool:
        """Unless it is `chosen`, they are on under Club, and for a person who is alone with computers."""
        if chosen is not None:
            return chosen
        return self.pass_move is not None and (alone or self.rule_set_of(options) == "club")


AnyGame = Game[Any, Any, Any, Any, Any, Any]


@cache
def _rule_set_of(game: AnyGame, options: Struct) -> RuleSet | Literal["custom"]:
    """Asked at every move, and there are few mixes of options."""
    for rule_set, fixed in game.rule_sets.items():
        if all(getattr(options, name) == value for name, value in fixed.items()):
            return rule_set
    return "custom"
