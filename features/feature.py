"""What a feature declares. `World` does the wiring."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from engine.table.commands import Refusal
from engine.table.facts import Millis
from infra.accounts.people import Person, PersonId
from infra.accounts.personal_data import PersonalStore
from infra.events import EventT
from infra.redis.jobs import Job
from infra.redis.lanes import JobKind
from infra.table_store.gates import Seating
from infra.table_store.log import FollowUps

if TYPE_CHECKING:
    from features.world import World


@dataclass(frozen=True)
class Hears(Generic[EventT]):
    event: type[EventT]
    listener: Callable[["World", EventT], Awaitable[object]]
    """It hears of each event at least once, so it must be harmless to tell twice."""


@dataclass(frozen=True)
class Feature:
    name: str
    jobs: Mapping[JobKind, Callable[["World", Job], Awaitable[Millis | None]]] = field(default_factory=dict)
    """Each says when to do it again, and must be harmless to do twice."""
    follow_ups: FollowUps | None = None
    """The jobs that a table's new entry makes due, in the same commit."""
    gate: Callable[["World", PersonId, Seating], Awaitable[Refusal | None]] | None = None
    """Why somebody may not open a table, sit down at it, come back to it or talk there."""
    naming: Callable[["World", Person, Seating], Awaitable[Person]] | None = None
    """Under what name somebody comes to a table."""
    hears: Sequence[Hears[Any]] = ()
    """At most one listener for each kind of event."""
    personal_data: Mapping[str, Callable[["World"], PersonalStore]] = field(default_factory=dict)
    """Its stores that name people, by their heading in a person's download."""
    promised_starts: Callable[["World"], Awaitable[Sequence[Millis]]] | None = None
    """When each of its contests began or will begin, whose tables open under maintenance too."""
    people_in: Callable[["World", int], Awaitable[Iterable[Person]]] | None = None
    """Those whom it shows in the group with that id, for its admins to find."""
