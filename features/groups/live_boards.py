"""Whether a group's game is played on its board there, or in the Mini App and private chats."""

import asyncio
from collections.abc import Sequence

from engine.table.clock import DAY, is_slow
from features.groups.attention import holds_topic
from features.groups.store.listings import Listings
from features.tables.boards import show_board
from features.world import World
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.places import Group, Private
from infra.table_store.stored_table import StoredTable

LIVE_BOARDS = 2
"""In all of a group's topics. Two get an edit every 7 s each; three would lag by half of a 20 s turn."""


async def board_holders(world: World, group: Group) -> list[str | None]:
    """The table that took each of the group's slots last."""
    return await asyncio.gather(*(world.store.text(_slot_key(world, group, n)) for n in range(LIVE_BOARDS)))


async def plays_elsewhere(
    world: World, group: Group, stored: StoredTable, holders: Sequence[str | None]
) -> bool:
    """A running game takes a slot if it can. Of a lobby, whether it would get none if it started now."""
    is_lobby = stored.table.status == "lobby"
    if not holds_topic(stored) or is_slow(stored.table):
        return False
    if stored.code in holders:
        return False
    # Games against computers alone share the first slot, and so cannot keep the group from its own.
    is_alone = not is_lobby and len(stored.table.people) == 1
    for slot in [0] if is_alone else reversed(range(len(holders))):
        holder = await world.tables.get_if_readable(holders[slot] or "")
        if holder is not None and holds_topic(holder):
            continue
        if is_lobby:
            return False
        if (
            await world.store.swap(_slot_key(world, group, slot), holders[slot], stored.code, DAY)
            == stored.code
        ):
            await redraw_other_lobbies(world, group, stored.code)
            return False
    return True


async def hand_out_boards(world: World, stored: StoredTable) -> list[Person]:
    """A private board for each player whom we may write to. Gives all who are not at the Mini App."""
    seated = [stored.person_at(seat) for seat, each in enumerate(stored.table.players) if not each.computer]
    absent = await world.presence.absent(stored.code, [each for each in seated if each and each != FORGOTTEN])
    for person in absent:
        if (await world.profiles.get(person.id)).may_write:
            await show_board(world, stored.code, Private(person.id))
    return list(absent)


async def redraw_other_lobbies(world: World, group: Group, code: str) -> None:
    """What they offer depends on this table: a split, and a board to play on."""
    for _, stored in await world[Listings].live_tables(group.chat_id):
        if stored.table.status == "lobby" and stored.code != code:
            await world.boards.redraw(stored.code)


def _slot_key(world: World, group: Group, slot: int) -> str:
    return world.store.keys.named("group", group.chat_id, "board", slot)
