"""A group's topic holds one table at a time. Who may open the next?"""

from actions.world import World
from engine.table.commands import Refusal, Stop
from infra.accounts.people import Person
from infra.chat.groups import holds_topic, is_inline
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
    return await kept_to_admins(world, group, opener, as_admin=as_admin)


async def kept_to_admins(
    world: World, group: Group, opener: Person | None, *, as_admin: bool = False
) -> Refusal | None:
    if (await world.groups.settings.get(group.chat_id)).admins_open and not await runs_group(
        world, group, opener, as_admin
    ):
        return Refusal("admins_only")
    return None


async def runs_group(world: World, group: Group, person: Person | None, as_admin: bool = False) -> bool:
    return as_admin or (person is not None and await world.is_admin(group, person.id))


async def group_of(world: World, stored: StoredTable) -> Group | None:
    """Where a group's table is now, which its board knows: the group may have a new id since."""
    if not isinstance(stored.origin, FromGroup) and not is_inline(stored):
        return None
    group = await group_board(world, stored.code) or await world.inline_messages.home_of(stored.code)
    return group and await where_now(world, group)


async def group_board(world: World, code: str) -> Group | None:
    """A table has at most one board in a group."""
    return next((place for place in await world.boards.places(code) if isinstance(place, Group)), None)


async def where_now(world: World, group: Group) -> Group:
    """A basic group's messages and their buttons outlast its upgrade."""
    new_id = (await world.groups.settings.get(group.chat_id)).upgraded_to
    return group if new_id is None else Group(new_id)


async def clear_topic(world: World, group: Group, opener: Person | None) -> StoredTable | None:
    """Close the lobbies that everybody has left. Gives the table that still keeps another from opening."""
    tables = []
    for stored in await world.groups.tables_in(group):
        if is_inline(stored):
            continue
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
