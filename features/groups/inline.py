"""A table on an inline message belongs to the group that the message is in, if we are a member there."""

from engine.table.commands import Leave, Refusal, Stop
from features.bars.actions import bar_on
from features.groups.evidence import ChatEvidence
from features.groups.members import as_shown_in
from features.groups.store.inline_messages import InlineMessages, Posted
from features.groups.store.listings import Listings
from features.groups.topics import kept_to_admins, runs_group
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Group, Inline
from infra.table_store.changes import Rename
from infra.table_store.stored_table import StoredTable


def inline_table_key(world: World, place: Inline) -> str:
    """Holds the code of the table that an inline message shows."""
    return world.store.keys.named("message", place.key)


async def note_instance(world: World, group: Group, chat_instance: str) -> None:
    await world[InlineMessages].note_instance(group.chat_id, chat_instance)


async def note_posted(
    world: World, group: Group, nonce: str, poster: Person | None, *, as_admin: bool = False
) -> Refusal | None:
    """The group's copy of an inline message has come, before its table was opened or after."""
    by_admin = await runs_group(world, group, poster, as_admin)
    place = await world[InlineMessages].note_posted(nonce, Posted(group, by_admin))
    code = place and await world.store.text(inline_table_key(world, place))
    if place and code and (stored := await world.tables.get(code)):
        await find_home(world, stored, place, ChatEvidence(nonce))
    return await kept_to_admins(world, group, None, as_admin=by_admin)


async def may_open_on(
    world: World, place: Inline, evidence: ChatEvidence, opener: Person, before: StoredTable | None
) -> Refusal | None:
    """An admin who posts an invitation has opened its first table, whoever joins first."""
    if before is not None and (home := await world[InlineMessages].home_of(before.code)):
        posted: Posted | None = Posted(home)
    else:
        posted = await world[InlineMessages].locate(place, evidence)
    if posted is None:
        return None
    return await bar_on(world, opener.id, posted.group.chat_id) or await _may_open_there(
        world, posted, opener
    )


async def find_home(
    world: World, stored: StoredTable, place: Inline, evidence: ChatEvidence
) -> Refusal | None:
    """Give a table to its group once that is known, and close it if it should not have opened there."""
    if await world[InlineMessages].home_of(stored.code):
        return None
    if (posted := await world[InlineMessages].locate(place, evidence)) is None:
        return None
    if refusal := await _may_open_there(world, posted, next(iter(stored.aside.people), None)):
        await world.tables.submit(stored.code, None, Stop(admin=True))
    await _settle(world, stored.code, posted.group)
    return refusal


async def pass_home_on(world: World, code: str, next_code: str) -> None:
    """To the next table on the same message."""
    if home := await world[InlineMessages].home_of(code):
        await _settle(world, next_code, home)


async def _may_open_there(world: World, posted: Posted, opener: Person | None) -> Refusal | None:
    return await kept_to_admins(
        world, await world.groups.where_now(posted.group), opener, as_admin=posted.by_admin
    )


async def _settle(world: World, code: str, group: Group) -> None:
    """Whoever came before this passed neither the group's bars nor its hidden names."""
    group = await world.groups.where_now(group)
    await world[Listings].list_table(group, code)
    await world[InlineMessages].set_home(code, group)
    stored = await world.tables.get(code)
    for person in stored.aside.people if stored else ():
        if (shown := await as_shown_in(world, group, person)) != person:
            await world.tables.submit(code, shown, Rename())
        if await bar_on(world, person.id, group.chat_id):
            await world.tables.submit(code, shown, Leave())
