"""What a player can do about somebody else at their table. That person is never told."""

from msgspec import Struct

from engine.game import Seat
from engine.table.clock import DAY
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.bars.actions import bar_on
from features.strangers.apart import leave_shared_lobbies
from features.strangers.reports import TELL_OWNER
from features.strangers.store.blocks import Blocks
from features.strangers.store.reports import Reports
from features.tables.actions import is_in_a_shared_chat
from features.world import World
from infra.accounts.people import FORGOTTEN, Person, PersonId, pseudonym
from infra.clock import now_ms
from infra.table_store.origin import seats_strangers
from infra.table_store.stored_table import StoredTable

REPORTS_A_DAY = 5
MOST_BLOCKED = 200


class Stranger(Struct, frozen=True):
    seat: Seat
    is_blocked: bool
    is_reported: bool


class BlockedPerson(Struct, frozen=True):
    person: Person
    handle: str
    since: Millis


def others_at(stored: StoredTable, person_id: PersonId) -> dict[Seat, Person] | Refusal:
    """Those whom a player may report or block. A group has admins for that."""
    if stored.seat_of(person_id) is None:
        return Refusal("not_seated")
    # Until the deal a seat's number can pass to somebody else.
    if stored.table.match is None:
        return Refusal("wrong_status")
    if is_in_a_shared_chat(stored):
        return Refusal("wrong_status", "no_strangers")
    people = {seat: stored.person_at(seat) for seat in range(len(stored.table.players))}
    return {seat: each for seat, each in people.items() if each and each.id not in (person_id, FORGOTTEN.id)}


async def is_among_strangers(world: World, stored: StoredTable) -> bool:
    """Its people did not choose each other, nor did those of any rematch of theirs."""
    series = stored.origin.series
    first = await world.tables.get_if_readable(series.first_code) if series else None
    return seats_strangers((first or stored).origin)


async def strangers_at(world: World, person_id: PersonId, stored: StoredTable) -> list[Stranger] | Refusal:
    if isinstance(others := others_at(stored, person_id), Refusal):
        return others
    blocked = await world[Blocks].of(person_id)
    return [
        Stranger(seat, other.id in blocked, await world[Reports].has(person_id, other))
        for seat, other in others.items()
    ]


async def report(world: World, person: Person, stored: StoredTable, seat: Seat) -> Refusal | None:
    """The name in that seat, to the bot's owner. It blocks them too. A repeat is no new report."""
    if isinstance(other := _other_in(stored, person.id, seat), Refusal):
        return other
    if barred := await bar_on(world, person.id):
        return barred
    if not await world[Reports].has(person.id, other):
        # By a hash, so that deleting one's data does not begin the count anew.
        today = world.store.keys.named("reporting", pseudonym("reporting", person.id), now_ms() // DAY)
        if await world.store.count(today, DAY) > REPORTS_A_DAY:
            return Refusal("rate_limited", "reports")
        await world[Reports].add(person.id, other)
    await world.jobs.schedule(TELL_OWNER, pseudonym("reported", other.id), other.id)
    return await set_blocked(world, person, stored, seat, is_blocked=True)


async def set_blocked(
    world: World, person: Person, stored: StoredTable, seat: Seat, *, is_blocked: bool
) -> Refusal | None:
    """A game that has been dealt goes on."""
    if isinstance(other := _other_in(stored, person.id, seat), Refusal):
        return other
    if not is_blocked:
        await world[Blocks].remove(person.id, other.id)
        return None
    if len({other.id, *await world[Blocks].of(person.id)}) > MOST_BLOCKED:
        return Refusal("rate_limited", "blocks")
    await world[Blocks].add(person.id, other)
    await leave_shared_lobbies(world, person, other.id)
    return None


async def blocked_by(world: World, person_id: PersonId) -> list[BlockedPerson]:
    """Latest first."""
    blocks = await world[Blocks].of(person_id)
    people = await world[Blocks].named(person_id, sorted(blocks, key=lambda other: -blocks[other].since))
    return [BlockedPerson(each, blocks[each.id].handle, blocks[each.id].since) for each in people]


async def has_blocked(world: World, person_id: PersonId, other: PersonId) -> bool:
    return await world[Blocks].is_blocked_by_any(other, [person_id])


async def unblock(world: World, person_id: PersonId, handle: str) -> None:
    """A handle that stands for nobody changes nothing."""
    for other, block in (await world[Blocks].of(person_id)).items():
        if block.handle == handle:
            await world[Blocks].remove(person_id, other)


def _other_in(stored: StoredTable, person_id: PersonId, seat: Seat) -> Person | Refusal:
    if isinstance(others := others_at(stored, person_id), Refusal):
        return others
    return others.get(seat) or Refusal("no_such_player")
