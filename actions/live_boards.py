"""Whether a group's game is played on its board there, or in the Mini App and private chats."""

from collections.abc import Sequence

from actions.boards import show_board
from actions.world import World
from engine.table.clock import is_slow
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.groups import holds_topic
from infra.chat.places import Group, Private
from infra.table_store.stored_table import StoredTable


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
        if is_lobby or await world.groups.live_boards.take(group, slot, holders[slot], stored.code):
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
    for _, stored in await world.groups.live_tables(group.chat_id):
        if stored.table.status == "lobby" and stored.code != code:
            await world.boards.redraw(stored.code)
