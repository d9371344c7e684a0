"""A group that becomes a supergroup gets a new id, and its tables must follow."""

import msgspec

from bot.context import Context
from engine.table.clock import DAY
from infra.chat.boards import Board
from infra.chat.groups import holds_topic
from infra.chat.places import Group


async def follow_upgrade(context: Context, old_id: int, new_id: int) -> None:
    """Both chats' service messages and any failed send lead here, so it is harmless to repeat."""
    groups = context.groups
    if await context.store.is_first(context.store.keys.named("group", old_id, "upgraded"), 30 * DAY):
        settings = msgspec.structs.asdict(await groups.settings.get(old_id))
        await groups.settings.change(new_id, **{**settings, "league": old_id})
    else:
        # In case whoever came first died before the copy: a league is worth more than a setting.
        await groups.settings.change(new_id, league=old_id)
    new = Group(new_id)
    for old, stored in await groups.live_tables(old_id):
        if holds_topic(stored):
            await groups.claim_topic(new, stored.code)
        await groups.list_table(new, stored.code)
        await context.boards.show(stored.code, Board(new), keep_existing=True)
        await context.boards.remove(stored.code, old)
