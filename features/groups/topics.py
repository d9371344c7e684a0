"""A group's topic holds several tables. Who may open the next?"""

from msgspec import Struct

from engine.table.clock import looks_kept_at
from engine.table.commands import Refusal, Stop
from engine.table.state import most_seats
from features.bars.actions import bar_on
from features.groups.attention import holds_topic, is_inline
from features.groups.store.inline_messages import InlineMessages
from features.groups.store.listings import Listings
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import now_ms
from infra.table_store.gates import Seating
from infra.table_store.origin import FromGroup, league_of
from infra.table_store.stored_table import StoredTable

MOST_TABLES_IN_A_TOPIC = 6
MOST_TABLES_IN_A_GROUP = 24
MOST_TABLES_FOR_A_MEMBER = 3


class Occupied(Struct, frozen=True):
    """There is a table for the asker already: their own, or a lobby that has room."""

    code: str
    is_own: bool = False

    @property
    def refusal(self) -> Refusal:
        return Refusal("table_exists", "own" if self.is_own else "room")


async def may_open(
    world: World, group: Group, opener: Person | None, *, as_admin: bool = False, party: int = 1
) -> Occupied | Refusal | None:
    """`opener` is None for a channel, and for an anonymous admin, who comes `as_admin`.

    `party` is how many people the table is for.
    """
    if opener is not None and (barred := await bar_on(world, opener.id, group.chat_id)):
        return barred
    if stored := await clear_topic(world, group, opener, party):
        return Occupied(stored.code, _is_own(stored, opener))
    refusal = await kept_to_admins(world, group, opener, as_admin=as_admin)
    if refusal is None and await _is_crowded(world, group, opener):
        return Refusal("table_exists", "crowded")
    return refusal


async def kept_to_admins(
    world: World, group: Group, opener: Person | None, *, as_admin: bool = False
) -> Refusal | None:
    if (await world.groups.settings.get(group.chat_id)).admins_open and not await runs_group(
        world, group, opener, as_admin
    ):
        return Refusal("admins_only")
    return None


async def runs_group(world: World, group: Group, person: Person | None, as_admin: bool = False) -> bool:
    return as_admin or (person is not None and await world.telegram.is_admin(group, person.id))


async def group_of(world: World, stored: StoredTable) -> Group | None:
    """Where a group's table is now, which its board knows: the group may have a new id since."""
    if not isinstance(stored.origin, FromGroup) and not is_inline(stored):
        return None
    group = await group_board(world, stored.code) or await world[InlineMessages].home_of(stored.code)
    return group and await world.groups.where_now(group)


async def group_board(world: World, code: str) -> Group | None:
    """A table has at most one board in a group."""
    return next((place for place in await world.boards.places(code) if isinstance(place, Group)), None)


async def clear_topic(
    world: World, group: Group, opener: Person | None, party: int = 1
) -> StoredTable | None:
    """Close the lobbies that everybody has left. Gives the opener's own table, else a lobby that has room."""
    tables = []
    for stored in await world[Listings].tables_in(group):
        if is_inline(stored):
            continue
        if _is_abandoned(stored):
            await world.tables.submit_built(stored.code, None, _close_if_abandoned)
        else:
            tables.append(stored)
    own = [stored for stored in tables if _is_own(stored, opener)]
    with_room = [
        stored
        for stored in reversed(tables)
        if free_seats(stored) >= party
        and not (opener and stored.member_of(opener.id) in stored.table.removed)
    ]
    return next(iter(own or with_room), None)


def free_seats(stored: StoredTable) -> int:
    """Those of a lobby that anybody may take now."""
    table = stored.table
    kept = len(looks_kept_at(table, now_ms()))
    return most_seats(table) - len(table.players) - kept if table.status == "lobby" else 0


def is_playing_at(stored: StoredTable, person: Person | None) -> bool:
    """Not if they have left or are out, nor in a game that takes days."""
    table, seat = stored.table, None if person is None else stored.seat_of(person.id)
    return seat is not None and holds_topic(stored) and not (table.players[seat].away or table.is_out(seat))


def _is_own(stored: StoredTable, person: Person | None) -> bool:
    """A game against computers alone stays its player's when they leave, or they could open any number."""
    is_alone = len(stored.table.people) == 1 and person is not None and stored.seat_of(person.id) is not None
    return is_alone or is_playing_at(stored, person)


async def _is_crowded(world: World, group: Group, opener: Person | None) -> bool:
    """A game against computers alone counts against the group only while it is played."""
    tables = [each for each in await world[Listings].live_tables(group.chat_id) if not is_inline(each[1])]
    in_topic = sum(place == group and len(stored.table.people) > 1 for place, stored in tables)
    in_group = sum(holds_topic(stored) or len(stored.table.people) > 1 for _, stored in tables)
    own = sum(_is_own(stored, opener) for _, stored in tables)
    return (
        in_topic >= MOST_TABLES_IN_A_TOPIC
        or in_group >= MOST_TABLES_IN_A_GROUP
        or own >= MOST_TABLES_FOR_A_MEMBER
    )


def _is_abandoned(stored: StoredTable) -> bool:
    return bool(stored.aside.people) and not stored.table.people


def _close_if_abandoned(stored: StoredTable) -> Stop | Refusal:
    return Stop(admin=True) if _is_abandoned(stored) else Refusal("wrong_status")


async def league_at(world: World, stored: StoredTable | Seating) -> int | None:
    """That of the table's group. An inline table's origin cannot name it, since we may learn it later."""
    if is_inline(stored) and (home := await world[InlineMessages].home_of(stored.code)):
        return await world.groups.league_of(home.chat_id)
    return league_of(stored.origin)
