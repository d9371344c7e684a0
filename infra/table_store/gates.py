"""How a feature keeps somebody from a table. A move by somebody who is there passes no gate."""

from collections.abc import Awaitable, Callable, Collection

from msgspec import Struct

from engine.table.commands import Leave, Refusal, Stop
from infra.accounts.people import Person, PersonId, pseudonym
from infra.table_store.changes import Arrival, Forget, LeaveFor, Rename, Request
from infra.table_store.onlookers import WaitForNext
from infra.table_store.origin import Origin
from infra.table_store.stored_table import StoredTable


class Seating(Struct, frozen=True):
    """What a gate knows of a table, which may be yet to open."""

    code: str
    origin: Origin
    seated: tuple[PersonId, ...] = ()
    expected: Collection[str] = ()
    """At a rematch, the pseudonyms of those for whom it kept seats."""

    @classmethod
    def at(cls, stored: StoredTable) -> "Seating":
        seated = tuple(person.id for person in stored.seated)
        return cls(stored.code, stored.origin, seated, stored.aside.expected)

    def counts_on(self, person_id: PersonId) -> bool:
        return person_id in self.seated or pseudonym(self.code, person_id) in self.expected


Gate = Callable[[PersonId, Seating], Awaitable[Refusal | None]]
Naming = Callable[[Person, Seating], Awaitable[Person]]
"""Whoever comes to a table goes by the name that it gives."""


def is_gated(stored: StoredTable, sender: PersonId, request: Request) -> bool:
    """It would bring them to the table, or comes from a seat that they have left. Anybody may go."""
    match request:
        case Leave() | LeaveFor() | Forget() | Rename() | WaitForNext(on=False) | Stop(admin=True):
            return False
    seat = stored.seat_of(sender)
    return isinstance(request, Arrival) or (seat is not None and stored.table.players[seat].away)
