"""A group's topic holds one table at a time. Who may open the next?"""

from actions.world import World
from engine.table.commands import Refusal, Stop
from infra.accounts.people import Person
from infra.chat.groups import holds_topic
from infra.chat.places import Group
from infra.table_store.origin import FromGroup
from infra.table_store.stored_table import StoredTable

MOST_TABLES_IN_A_TOPIC = 6


async def may_open(
    world: World, group: Group, opener: Person | None, *, as_admin: bool = False
) -> Refusal | None:
    """`opener` is None for a channel, and for an anonymous admin, who comes `as_admin`.

    With `table_exists`, the reason is the code of the table that is in the way.
    """
    if holder := await clear_topic(world, group, opener):
        return Refusal("table_exists", holder.code)
    if (await world.groups.settings.get(group.chat_id)).admins_open and not await runs_group(
        world, group, opener, as_admin
    ):
        return Refusal("admins_only")
    return None


async def runs_group(world: World, group: Group, person: Person | None, as_admin: bool = False) -> bool:
    return as_admin or (person is not None and await world.is_admin(group, person.id))


async def group_of(world: World, stored: StoredTable) -> Group | None:
    """Where a group's table is now, which its board knows: the group may have a new id since."""
    places = await world.boards.places(stored.code) if isinstance(stored.origin, FromGroup) else []
    return next((place for place in places if isinstance(place, Group)), None)


async def clear_topic(world: World, group: Group, opener: Person | None) -> StoredTable | None:
    """Close the lobbies that everybody has left. Gives the table that still keeps another from opening."""
    tables = []
    for stored in await world.groups.tables_in(group):
        if _is_abandoned(stored):
            await world.tables.submit_built(stored.code, None, _close_if_abandoned)
        else:
            tables.append(stored)
    # A game against computers alone counts against its player, and not against the group.
    own = [t for t in tables if len(t.table.people) == 1 and opener and t.seat_of(opener.id) is not None]
    shared = [stored for stored in tables if len(stored.table.people) > 1]
    in_the_way = [
        *filter(holds_topic, tables),
        *own,
        *(shared if len(shared) >= MOST_TABLES_IN_A_TOPIC else ()),
    ]
    return next(iter(in_the_way), None)


def _is_abandoned(stored: StoredTable) -> bool:
    return bool(stored.aside.people) and not stored.table.people


def _close_if_abandoned(stored: StoredTable) -> Stop | Refusal:
    return Stop(admin=True) if _is_abandoned(stored) else Refusal("wrong_status")
