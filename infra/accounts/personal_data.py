"""All that we hold on one person: showing it to them, and deleting it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Protocol

import msgspec

from engine.table.clock import MINUTE
from engine.table.commands import Refusal
from engine.table.record import record_of
from infra.accounts.data_index import DataIndex
from infra.accounts.people import Person, pseudonym
from infra.accounts.profiles import Profiles
from infra.chat.boards import Boards
from infra.chat.places import Private
from infra.config import limits
from infra.redis.store import Store
from infra.results.statistics import Statistics
from infra.table_store.changes import Forget
from infra.table_store.seating_index import SeatingIndex
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Tables

EXPORT_FORMAT = 1


class Keeper(Protocol):
    """Another store that names people."""

    async def export(self, person: Person) -> object: ...

    async def erase(self, person: Person) -> None: ...


@dataclass(frozen=True)
class PersonalData:
    store: Store
    tables: Tables
    boards: Boards
    profiles: Profiles
    statistics: Statistics
    seating: SeatingIndex
    data_index: DataIndex
    keepers: dict[str, Keeper] = field(default_factory=dict)
    """By their heading in a person's download."""

    async def export(self, person: Person) -> bytes | Refusal:
        """As JSON. It holds nothing that the person could not see while playing."""
        asked = self.store.keys.named("exports", pseudonym("exports", person.id))
        if await self.store.count(asked, MINUTE) > limits.EXPORTS_A_MINUTE:
            return Refusal("rate_limited")
        return msgspec.json.format(await self.gather(person), indent=1)

    async def gather(self, person: Person) -> bytes:
        """Each table is encoded by itself, so that thousands never hold the process up."""
        tables = []
        for code in await self.codes(person):
            if stored := await self.tables.get_if_readable(code):
                board, _ = await self.boards.get(code, Private(person.id).key)
                if board is not None or stored.member_of(person.id) is not None:
                    entry = {**_at_table(stored, person), "has_private_board": board is not None}
                    tables.append(msgspec.Raw(msgspec.json.encode(entry)))
        lists = {
            key.removeprefix(f"{self.store.keys.prefix}:"): msgspec.msgpack.decode(entry)
            for key in await self.data_index.lists(person.id)
            if (entry := await self.store.redis.hget(key, person.id))
        }
        everything = {
            "format": EXPORT_FORMAT,
            "id": person.id,
            "profile": await self.profiles.get(person.id),
            "statistics": await self.statistics.of(person.id),
            "lists": lists,
            "tables": tables,
            **{heading: await keeper.export(person) for heading, keeper in self.keepers.items()},
        }
        return msgspec.json.encode(everything)

    async def erase(self, person: Person, but_for: Collection[str] = ()) -> Refusal | None:
        """The index goes last, so a deletion that was cut off can be asked for again.

        `but_for` are tables that a job has taken over.
        """
        await self.profiles.erase(person.id)
        for keeper in self.keepers.values():
            await keeper.erase(person)
        for code in await self.codes(person):
            if code not in but_for and (refusal := await self.erase_at(code, person)):
                return refusal
        for key in await self.data_index.lists(person.id):
            await self.store.redis.hdel(key, person.id)
        await self.statistics.erase(person.id)
        await self.seating.erase(person.id)
        await self.data_index.erase(person.id)
        return None

    async def erase_at(self, code: str, person: Person) -> Refusal | None:
        await self.boards.remove(code, Private(person.id))
        if await self.tables.get_if_readable(code):
            outcome = await self.tables.submit(code, person, Forget())
            if isinstance(outcome, Refusal) and outcome.code != "no_such_table":
                return outcome
        return None

    async def codes(self, person: Person) -> list[str]:
        """Of the tables that may name them, oldest first."""
        return list(
            dict.fromkeys(await self.data_index.tables(person.id) + await self.seating.codes(person.id))
        )


def _at_table(stored: StoredTable, person: Person) -> dict[str, Any]:
    table, member, seat = stored.table, stored.member_of(person.id), stored.seat_of(person.id)
    return {
        "code": stored.code,
        "game": table.game.id,
        "status": table.status,
        "opened_at": table.opened_at,
        "name": None if member is None else stored.names[member],
        "seat": seat,
        "note": None if member is None else stored.aside.notes.get(member),
        "own_moves": table.sight(seat).own_moves if table.match and seat is not None else [],
        # Other people's names are theirs.
        "record": None if seat is None else record_of(table, []),
    }
