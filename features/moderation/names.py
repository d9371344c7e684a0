"""A group's tables do not know a name that its admins hide, so nothing that shows a table can tell it."""

from msgspec.structs import replace

from features.events import NameHiddenOrShown
from features.groups.store.listings import Listings
from features.groups.topics import league_at
from features.tables.actions import rename_at
from features.world import World
from infra.accounts.people import Person
from infra.table_store.gates import Seating
from infra.table_store.stored_table import StoredTable


async def name_at(world: World, person: Person, table: Seating) -> Person:
    [shown] = await world.groups.as_shown(await league_at(world, table), [person])
    return shown


async def without_hidden_names(world: World, finished: StoredTable) -> StoredTable:
    """A finished table still has those that were hidden since."""
    people = await world.groups.as_shown(await league_at(world, finished), finished.aside.people)
    return replace(finished, aside=replace(finished.aside, people=tuple(people)))


async def rename_at_tables(world: World, changed: NameHiddenOrShown) -> None:
    """Where they sit, and where they watch or wait."""
    league = await world.groups.league_of(changed.chat_id)
    listed = [stored for _, stored in await world[Listings].live_tables(changed.chat_id)]
    for stored in (*listed, *await world.tables.running_for(changed.person.id)):
        if await league_at(world, stored) == league:
            await rename_at(world, stored, changed.person)
