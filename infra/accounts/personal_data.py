"""All that we hold on one person: showing it to them, and deleting it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import msgspec

from engine.table.clock import MINUTE
from engine.table.commands import Refusal
from engine.table.record import record_of
from infra.accounts.data_index import LISTS, TABLES, DataIndex
from infra.accounts.people import Person, pseudonym
from infra.accounts.preferences import Preferences
from infra.accounts.profiles import Profile
from infra.chat.boards import Boards, DrawnBoard
from infra.chat.places import Private
from infra.config import limits
from infra.redis.jobs import Jobs
from infra.redis.rewriting import ask_for_rewrite
from infra.redis.store import Store
from infra.table_store.changes import Forget
from infra.table_store.seating_index import SeatingIndex
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Tables

EXPORT_FORMAT = 1


class PersonalStore(Protocol):
    """What a feature keeps about people. Erasing twice must be harmless."""

    async def export(self, person: Person) -> object: ...

    async def erase(self, person: Person) -> None: ...


@dataclass(frozen=True)
class PersonalData:
    store: Store
    jobs: Jobs
    tables: Tables
    boards: Boards[DrawnBoard]
    profiles: Preferences[..., Profile]
    seating: SeatingIndex
    data_index: DataIndex
    stores: dict[str, PersonalStore] = field(default_factory=dict)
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
            key.removeprefix(f"{self.store.keys.prefix}:"): msgspec.msgpack.decode(packed)
            for key in await self.data_index.noted(person.id, LISTS)
            if (packed := await self.store.redis.hget(key, person.id))
        }
        everything = {
            "format": EXPORT_FORMAT,
            "id": person.id,
            "profile": await self.profiles.get(person.id),
            "lists": lists,
            "tables": tables,
            **{heading: await each.export(person) for heading, each in self.stores.items()},
        }
        return msgspec.json.encode(everything)

    async def erase(self, person: Person, but_for: Collection[str] = ()) -> Refusal | None:
        """The index goes last, so a deletion that was cut off can be asked for again.

        `but_for` are tables that a job has taken over.
        """
        await self.profiles.erase(person.id)
        for each in self.stores.values():
            await each.erase(person)
        for code in await self.codes(person):
            if code not in but_for and (refusal := await self.erase_at(code, person)):
                return refusal
        # Again, since a table that ended meanwhile has been counted.
        for each in self.stores.values():
            await each.erase(person)
        for key in await self.data_index.noted(person.id, LISTS):
            await self.store.redis.hdel(key, person.id)
        await self.seating.erase(person.id)
        for index in (TABLES, LISTS):
            await self.data_index.erase(person.id, index)
        await ask_for_rewrite(self.jobs)
        return None

    async def erase_again(self, before: Sequence[Person], after: Sequence[Person]) -> None:
        """For a job that has written about people, of whom some had their data deleted while it ran."""
        for was, now in zip(before, after, strict=False):
            if was.id != now.id:
                await self.erase(was)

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
            dict.fromkeys(
                await self.data_index.noted(person.id, TABLES) + await self.seating.codes(person.id)
            )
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
