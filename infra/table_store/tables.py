"""The table service: every command from a chat, a socket or a job goes through here."""

import time
from collections.abc import Callable, Mapping, Sequence
from random import SystemRandom
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.table.commands import Command, Join, Refusal
from engine.table.decide import open_table
from engine.table.facts import OPENER, Look, Member, Opened
from engine.table.notes import Note
from infra.accounts.people import Person, PersonId, pseudonym
from infra.accounts.preferences import Preferences
from infra.accounts.profiles import Profile
from infra.clock import now_ms
from infra.config import limits
from infra.maintenance import Maintenance
from infra.monitoring.errors import report
from infra.monitoring.metrics import MOVE_SECONDS
from infra.redis.keys import is_code, new_code
from infra.table_store.cache import Slot, TableCache
from infra.table_store.changes import Arrival, Change, Request, change_for
from infra.table_store.gates import Gate, Naming, Seating, is_gated
from infra.table_store.log import TableLog, UnreadableTable
from infra.table_store.origin import FromLink, Origin
from infra.table_store.seating_index import SeatingIndex
from infra.table_store.stored_table import OffLog, Receipt, StoredTable, receipt_for

_ATTEMPTS = 20
_QUIET_RECEIPTS_KEPT = 48

_chance = SystemRandom()


class Accepted(Struct, frozen=True):
    stored: StoredTable
    """The table now."""
    version: int
    """The version that the command made, the first time that it was sent."""


Outcome = Accepted | Refusal


class Tables:
    """Its calls raise one of `infra.redis.outage.OUTAGE` when Redis is away."""

    def __init__(
        self,
        table_log: TableLog,
        cache: TableCache,
        index: SeatingIndex,
        profiles: Preferences[..., Profile],
        maintenance: Maintenance,
    ) -> None:
        self._log = table_log
        self._cache = cache
        self._index = index
        self._profiles = profiles
        self._maintenance = maintenance
        self.gates: list[Gate] = []
        self.namings: list[Naming] = []

    async def get(self, code: str) -> StoredTable | None:
        return await self._cache.current(code) if is_code(code) else None

    def followed(self, code: str) -> StoredTable | None:
        """A table that is watched here, with no call to Redis. It may be a moment behind."""
        return self._cache.followed(code)

    async def get_if_readable(self, code: str) -> StoredTable | None:
        """For going through many tables, where one that is damaged must not hold up the rest."""
        try:
            return await self.get(code)
        except UnreadableTable as error:
            report("A table cannot be read, and is set aside", error, table=code)
            return None

    async def running_for(self, person_id: PersonId) -> list[StoredTable]:
        """Where a person sits, tables that await them first."""
        running, ended = [], set()
        for code in await self._index.codes(person_id):
            try:
                stored = await self.get(code)
            except UnreadableTable as error:
                report("A table cannot be read, and is set aside", error, table=code)
                continue
            if stored and stored.table.is_live and stored.seat_of(person_id) is not None:
                running.append(stored)
            else:
                ended.add(code)
        await self._index.drop(person_id, ended)
        return sorted(
            running, key=lambda t: (t.seat_of(person_id) not in t.table.to_move, -t.table.changed_at)
        )

    async def open(
        self,
        opening: Opened,
        opener: Person | None,
        commands: Sequence[Command],
        code: str | None = None,
        *,
        origin: Origin | None = None,
        seated: Sequence[Person] = (),
        language: str | None = None,
        expected: Mapping[PersonId, Look] = {},
        is_promised: bool = False,
    ) -> Outcome:
        """Make a table, seat people and do the opener's `commands`, in one commit.

        A `code` that is in use is refused with `wrong_status`. Under maintenance a table opens only if it
        `is_promised` to people who signed up for it.
        """
        code = code or new_code()
        people = tuple({person.id: person for person in (opener, *seated) if person}.values())
        members = {person.id: Member(member) for member, person in enumerate(people)}
        sitting = list(dict.fromkeys(members[person.id] for person in seated))
        decided = open_table(opening, OPENER, commands, now_ms(), _chance, sitting)
        if isinstance(decided, Refusal):
            return decided
        looks = {pseudonym(code, person_id): look for person_id, look in expected.items()}
        seating = Seating(code, origin or FromLink(), expected=looks)
        for person in people:
            if refusal := await self.keeps_out(person.id, seating):
                return refusal
        if not is_promised and (refusal := await self._maintenance.refusal()):
            return refusal if await self.get(code) is None else Refusal("wrong_status")
        for person in people:
            if refusal := await self.expect_at(person, code):
                return refusal
        people = tuple([await self.as_shown(person, seating) for person in people])
        aside = OffLog(new_code(), people, language=language, expected=looks)
        if len(people) == 1 and (await self._profiles.get(people[0].id)).fast:
            aside = replace(aside, notes={OPENER: Note(fast=True)})
        if origin is not None:
            aside = replace(aside, origin=replace(origin, series=None), series=origin.series)
        slot = self._cache.slot(code)
        async with slot.lock:
            if stored := await self._log.commit(code, None, decided, aside, None):
                slot.hold(stored)
                return Accepted(stored, stored.table.version)
        return Refusal("wrong_status")

    async def open_or_join(
        self,
        code: str,
        opening: Opened,
        person: Person,
        join: Join,
        then: Sequence[Command] = (),
        **more: Any,
    ) -> Outcome:
        """Sit at the table with this code. Of people who come at once, exactly one gets to `open` it."""
        opened = await self.open(opening, person, [join, *then], code, **more)
        is_taken = isinstance(opened, Refusal) and opened.code == "wrong_status"
        return await self.submit(code, person, join) if is_taken else opened

    async def submit(
        self, code: str, sender: Person | None, request: Request, command_id: str | None = None
    ) -> Outcome:
        if sender is not None and isinstance(request, Arrival):
            # Looked at first, or made-up codes would fill their lists.
            if await self.get(code) is None:
                return Refusal("no_such_table")
            if refusal := await self.expect_at(sender, code):
                return refusal
        return await self.submit_built(code, sender, lambda _: request, command_id)

    async def submit_built(
        self,
        code: str,
        sender: Person | None,
        build: Callable[[StoredTable], Request | Refusal],
        command_id: str | None = None,
    ) -> Outcome:
        """Submit a request that depends on the table. It is built anew if the table changes first."""
        if not is_code(code):
            return Refusal("no_such_table")
        receipt = None if sender is None or command_id is None else receipt_for(sender, command_id)
        slot, arrived = self._cache.slot(code), time.perf_counter()
        async with slot.lock:
            for attempt in range(_ATTEMPTS):
                # The first try trusts the cache: the commit checks it. Any other answer needs a look.
                is_current = attempt > 0 or slot.stored is None
                if is_current:
                    await self._cache.reload(slot)
                if (stored := slot.stored) is None:
                    return Refusal("no_such_table")
                change = await self._plan(stored, sender, build, receipt)
                if not isinstance(change, Change):
                    if is_current:
                        return change
                elif after := await self._commit(slot, change, receipt):
                    slot.hold(after)
                    for error in change.decided.errors:
                        report("A computer player failed", error, table=code)
                    if sender is not None and after.table.match is not stored.table.match:
                        MOVE_SECONDS.observe(time.perf_counter() - arrived)
                    return Accepted(after, after.table.version)
        return Refusal("unavailable")

    async def _plan(
        self,
        stored: StoredTable,
        sender: Person | None,
        build: Callable[[StoredTable], Request | Refusal],
        receipt: Receipt | None,
    ) -> Change | Outcome:
        """What to store, or the answer when there is nothing to store."""
        if receipt is not None and (version := stored.version_acked_for(receipt)):
            return Accepted(stored, version)
        if isinstance(request := build(stored), Refusal):
            return request
        if sender is not None and is_gated(stored, sender.id, request):
            # Of the version that the commit checks, so two who come at once see each other.
            if refusal := await self.keeps_out(sender.id, Seating.at(stored)):
                return refusal
            sender = await self.as_shown(sender, Seating.at(stored))
        if isinstance(change := change_for(stored, sender, request, now_ms(), _chance), Refusal):
            return change
        if sender is not None and stored.table.match is None and change.decided.table.match is not None:
            return await self._maintenance.refusal() or change
        if change.decided.entry is not None:
            return change
        if receipt is not None:
            quiet = (*change.aside.quiet_receipts, (receipt, stored.table.version))[-_QUIET_RECEIPTS_KEPT:]
            return replace(change, aside=replace(change.aside, quiet_receipts=quiet))
        return Accepted(stored, stored.table.version) if change.aside == stored.aside else change

    async def _commit(self, slot: Slot, change: Change, receipt: Receipt | None) -> StoredTable | None:
        try:
            return await self._log.commit(slot.code, slot.stored, change.decided, change.aside, receipt)
        except BaseException:
            # It may have been stored all the same, and we ignore the hints of our own commits.
            slot.check_soon()
            raise

    async def keeps_out(self, person_id: PersonId, table: Seating) -> Refusal | None:
        for gate in self.gates:
            if refusal := await gate(person_id, table):
                return refusal
        return None

    async def as_shown(self, person: Person, table: Seating) -> Person:
        for naming in self.namings:
            person = await naming(person, table)
        return person

    async def expect_at(self, person: Person, code: str) -> Refusal | None:
        """List a table for somebody who is about to sit there, unless they sit at too many."""
        if not await self._index.has_room(person.id, code):
            return Refusal("too_many_tables")
        if await self._index.add(person.id, code) <= limits.TABLES_FOR_A_PERSON:
            return None
        running = {stored.code for stored in await self.running_for(person.id)}
        if code in running or len(running) < limits.TABLES_FOR_A_PERSON:
            return None
        await self._index.remove(person.id, code)
        return Refusal("too_many_tables")
