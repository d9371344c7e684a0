"""A table on an inline message belongs to the group that the message is in, if we are a member there."""

from actions.topics import kept_to_admins, runs_group, where_now
from actions.world import World
from engine.table.commands import Refusal, Stop
from infra.accounts.people import Person
from infra.chat.inline_messages import Clues, Posted
from infra.chat.places import Group, Inline
from infra.table_store.stored_table import StoredTable


def inline_table_key(world: World, place: Inline) -> str:
    """Holds the code of the table that an inline message shows."""
    return world.store.keys.named("message", place.key)


async def note_instance(world: World, group: Group, chat_instance: str) -> None:
    await world.inline_messages.note_instance(group.chat_id, chat_instance)


async def note_posted(
    world: World, group: Group, nonce: str, poster: Person | None, *, as_admin: bool = False
) -> Refusal | None:
    """The group's copy of an inline message has come, before its table was opened or after."""
    by_admin = await runs_group(world, group, poster, as_admin)
    place = await world.inline_messages.note_posted(nonce, Posted(group, by_admin))
    code = place and await world.store.text(inline_table_key(world, place))
    if place and code and (stored := await world.tables.get(code)):
        await find_home(world, stored, place, Clues(nonce))
    return await kept_to_admins(world, group, None, as_admin=by_admin)


async def may_open_on(
    world: World, place: Inline, clues: Clues, opener: Person, before: StoredTable | None
) -> Refusal | None:
    """An admin who posts an invitation has opened its first table, whoever joins first."""
    if before is not None and (home := await world.inline_messages.home_of(before.code)):
        return await kept_to_admins(world, await where_now(world, home), opener)
    posted = await world.inline_messages.locate(place, clues)
    return None if posted is None else await _may_open_there(world, posted, opener)


async def find_home(world: World, stored: StoredTable, place: Inline, clues: Clues) -> Refusal | None:
    """Give a table to its group once that is known, and close it if it should not have opened there."""
    if await world.inline_messages.home_of(stored.code):
        return None
    if (posted := await world.inline_messages.locate(place, clues)) is None:
        return None
    if refusal := await _may_open_there(world, posted, next(iter(stored.aside.people), None)):
        await world.tables.submit(stored.code, None, Stop(admin=True))
    await _settle(world, stored.code, posted.group)
    return refusal


async def pass_home_on(world: World, code: str, next_code: str) -> None:
    """To the next table on the same message."""
    if home := await world.inline_messages.home_of(code):
        await _settle(world, next_code, home)


async def _may_open_there(world: World, posted: Posted, opener: Person | None) -> Refusal | None:
    return await kept_to_admins(world, await where_now(world, posted.group), opener, as_admin=posted.by_admin)


async def _settle(world: World, code: str, group: Group) -> None:
    group = await where_now(world, group)
    await world.groups.list_table(group, code)
    await world.inline_messages.set_home(code, group)
