"""What a game provides to be played in a chat. It deals in plain text, and sees views only."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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
    looks: Sequence[str]
    """Each seat's colour or character."""
    computers: Sequence[bool]
    words: Words
    quick_hunts: bool = False
    placings: Sequence[Placing] = ()
    """Once the game is over."""

    def player(self, seat: Seat) -> str:
        return f"{self.looks[seat]}{'🤖' if self.computers[seat] else ''} {self.names[seat]}"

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


class GameBoard(Protocol[ViewT]):
    icon: str
    looks: Sequence[str]

    def heading(self, scene: Scene[ViewT]) -> str: ...

    def lines(self, scene: Scene[ViewT]) -> list[str]:
        """What just happened, and a row for each player."""

    def prompt(self, scene: Scene[ViewT]) -> str:
        """What is asked now. The deadline is put after it."""

    def keys(self, scene: Scene[ViewT]) -> list[list[Key]]: ...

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
