"""What a game provides to be played in a chat. It deals in plain text, and sees views only."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from engine.game import Seat
from engine.table.notes import Draft
from engine.table.placing import Placing
from locales.words import Words

ViewT = TypeVar("ViewT")

COLOURS = ("🔴", "🔵", "🟢", "🟡", "🟣", "🟠")


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    view: ViewT
    """A watcher's for a board; the tapper's own for a private answer."""
    events: Sequence[Any]
    names: Sequence[str]
    short_names: Sequence[str]
    looks: Sequence[str]
    """Each seat's colour or character."""
    computers: Sequence[bool]
    words: Words
    quick_hunts: bool = False
    placings: Sequence[Placing] = ()
    """Once the game is over."""
    talk: Mapping[Seat, str] = field(default_factory=dict)
    """What each seat has said in this round, in the reader's language."""

    def player(self, seat: Seat) -> str:
        return f"{self.looks[seat]}{'🤖' if self.computers[seat] else ''} {self.names[seat]}"

    def said(self, seat: Seat) -> list[str]:
        """What goes under a player's row."""
        return [f"💬 {self.talk[seat]}"] if seat in self.talk else []

    def ranking(self) -> list[Seat]:
        return sorted(range(len(self.placings)), key=lambda seat: self.placings[seat].place)

    def left(self, seat: Seat) -> str:
        """What follows the final row of somebody who is last for leaving."""
        return f" · {self.words('chat-row-left')}" if self.placings[seat].left else ""

    def listed(self, seats: Iterable[Seat]) -> str:
        return ", ".join(self.names[seat] for seat in seats)


@dataclass(frozen=True)
class Key:
    label: str
    value: str
    style: str | None = None


@dataclass(frozen=True)
class Press:
    """What a key does, and the private answer that says so. With an answer alone, it does nothing."""

    answer: str
    move: Any = None
    draft: Draft | None = None
    plan: Sequence[Any] | None = None
    brief: str | None = None
    """For a choice that takes several taps. It opens the private panel, where this is answer enough."""


class GameBoard(Protocol[ViewT]):
    icon: str
    looks: Sequence[str]

    def heading(self, scene: Scene[ViewT]) -> str: ...

    def lines(self, scene: Scene[ViewT]) -> list[str]:
        """What just happened, and a row for each player."""

    def prompt(self, scene: Scene[ViewT]) -> str:
        """What is asked now. The deadline is put after it."""

    def keys(self, scene: Scene[ViewT]) -> list[list[Key]]:
        """Those that everybody shares."""

    def takes_standing_order(self, view: ViewT) -> bool:
        """Whether to offer one in this phase."""

    def press(self, scene: Scene[ViewT], value: str, draft: Draft) -> Press | None:
        """For an awaited seat. None if this phase has no such key."""

    def hand(self, scene: Scene[ViewT], draft: Draft) -> str:
        """The viewer's own cards."""

    def advice(self, scene: Scene[ViewT], move: Any) -> str:
        """A move as a hint."""

    def final_rows(self, scene: Scene[ViewT]) -> list[str]:
        """A row for each player, best first."""


@runtime_checkable
class PlanningBoard(Protocol):
    """What the board of a game with quick hunts provides too."""

    def takes_plans(self, view: Any) -> bool:
        """Whether, in this phase, the keys decide ahead for those who are not awaited."""

    def press_ahead(self, scene: Scene[Any], value: str, plan: Sequence[Any]) -> Press | None: ...

    def told_plan(self, scene: Scene[Any], plan: Sequence[Any]) -> str: ...


@runtime_checkable
class TellsLastRound(Protocol):
    def last_round(self, scene: Scene[Any]) -> list[str]:
        """What happened in the round that has just ended. The result shows it too."""


@runtime_checkable
class TellsStanding(Protocol):
    def standing(self, scene: Scene[Any], seat: Seat) -> str:
        """In a few signs, how a seat stands, for somebody who may take it over."""


@runtime_checkable
class ShowsOwnKeys(Protocol):
    def own_keys(self, scene: Scene[Any], draft: Draft, plan: Sequence[Any]) -> list[list[Key]]:
        """The viewer's hand, in place of the shared keys, where nobody else sees it."""


@runtime_checkable
class AdvisesNewcomers(Protocol):
    def kind_of_decision(self, view: Any) -> str:
        """That which is awaited. Its advice is the message `chat-<game>-advice-<kind>`."""

    def decisions(self, scene: Scene[Any]) -> Iterator[tuple[Seat, str]]:
        """Who has made which kind, in order, as the events show."""
