"""What a bar means at tables: no new seat, and the end of those that were taken."""

from engine.table.commands import Leave, Refusal
from features.bars.actions import bar_on
from features.events import Barred
from features.groups.topics import league_at
from features.world import World
from infra.accounts.data_index import TABLES
from infra.accounts.people import PersonId
from infra.chat.places import Private
from infra.table_store.gates import Seating
from infra.table_store.onlookers import WaitForNext

_LATEST_TABLES = 20
"""Among which they may be waiting for the next game, with no seat."""


async def keep_barred_out(world: World, person_id: PersonId, table: Seating) -> Refusal | None:
    return await bar_on(world, person_id, await league_at(world, table))


async def unseat(world: World, barred: Barred) -> None:
    """As if they had left by themselves, so in a running game a computer plays on for them."""
    person_id = barred.person_id
    running = [stored.code for stored in await world.tables.running_for(person_id)]
    latest = (await world.data_index.noted(person_id, TABLES))[-_LATEST_TABLES:]
    for code in dict.fromkeys([*running, *latest]):
        stored = await world.tables.get_if_readable(code)
        if stored is None or (member := stored.member_of(person_id)) is None:
            continue
        if not await keep_barred_out(world, person_id, Seating.at(stored)):
            continue
        person = stored.aside.people[member]
        if person in stored.waiting:
            await world.tables.submit(code, person, WaitForNext(on=False))
        elif code in running:
            if barred.chat_id is None:
                # It would go on ringing them.
                await world.boards.remove(code, Private(person_id))
            await world.tables.submit(code, person, Leave())
