"""What happens to a group, and what its members and admins can ask."""

from typing import Any

import msgspec

from engine.table.clock import DAY, SECOND
from engine.table.commands import Refusal
from features.bars.actions import bar_on
from features.events import GroupReached, GroupUpgraded, GroupZoneChanged, LanguageChanged
from features.groups.attention import holds_topic
from features.groups.store.inline_messages import InlineMessages
from features.groups.store.listings import Listings
from features.groups.store.upgrades import Upgrades
from features.groups.topics import runs_group
from features.tables.boards import show_board, summon_board
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.chat.places import Group
from infra.table_store.stored_table import StoredTable
from locales.languages import language_for

_CALL_AGAIN_AFTER = 10 * SECOND


async def change_settings(
    world: World, group: Group, person: Person | None, *, as_admin: bool = False, **changes: Any
) -> Refusal | None:
    if not await runs_group(world, group, person, as_admin):
        return Refusal("admins_only")
    await world.groups.settings.change(group.chat_id, **changes)
    if "language" in changes:
        await world.events.publish(LanguageChanged(group))
    if "zone" in changes:
        await world.events.publish(GroupZoneChanged(group.chat_id))
    return None


async def give_a_language(
    world: World, group: Group, person_id: PersonId, telegram_language: str | None
) -> None:
    """Until its admins choose, a group speaks the language of the first person who turned to us there."""
    if (await world.groups.settings.get(group.chat_id)).language is None:
        code = (await world.profiles.get(person_id)).language_code(telegram_language)
        await world.groups.settings.change(group.chat_id, language=language_for(code))


async def note_kind(world: World, chat_id: int, *, is_forum: bool) -> None:
    """Nothing tells us when topics are turned on or off, but every message shows which they are."""
    await world[Listings].note_kind(chat_id, is_forum=is_forum)


async def note_removed(world: World, chat_id: int) -> None:
    """We can no longer ask who its admins are, so inline mode works there as in any strange chat."""
    await world[InlineMessages].forget_instance(chat_id)
    await world[Upgrades].note_removed(chat_id)


async def note_basic_group(world: World, chat_id: int, title: str) -> None:
    await world[Upgrades].note_basic_group(chat_id, title)


async def basic_groups_titled(world: World, title: str) -> list[int]:
    """An upgrade keeps the title, so a supergroup of that title may be one of these."""
    return await world[Upgrades].basic_groups(title)


async def came_by_upgrade(world: World, chat_id: int) -> bool:
    """Within the time that the news of it may take, and we have not been removed since."""
    return await world[Upgrades].was_carried_over(chat_id)


async def call_from_other_topics(world: World, group: Group, asker: Person | None = None) -> bool:
    """Nothing tells us that a topic is deleted, but a board that cannot be posted there moves to General.

    It tries the asker's tables, else one of each topic.
    False if this is not General, or if the group has no table.
    """
    tables = await world[Listings].live_tables(group.chat_id) if group.topic is None else []
    called = world.store.keys.named("group", group.chat_id, "called")
    if tables and await world.store.is_first(called, round(_CALL_AGAIN_AFTER * world.time_scale)):
        own = [(place, stored) for place, stored in tables if asker and stored.seat_of(asker.id) is not None]
        for place, stored in own or dict(tables).items():
            await summon_board(world, stored.code, place)
    return bool(tables)


async def move_table(world: World, stored: StoredTable, old: Group, new: Group) -> None:
    """A finished one moves too, since its board leads to the rematch."""
    if holds_topic(stored):
        await world[Listings].claim_topic(new, stored.code)
    if stored.table.status != "closed":
        await world[Listings].list_table(new, stored.code)
        await show_board(world, stored.code, new)
    await world[Listings].unlist_table(old, stored.code)
    await world.boards.remove(stored.code, old)


async def note_comments(world: World, group: Group) -> None:
    await world.groups.note_comments(group)


async def note_reached(world: World, chat_id: int) -> bool:
    """We may write there again. Gives whether games went on meanwhile."""
    await world[Upgrades].note_reached(chat_id)
    await world.events.publish(GroupReached(chat_id))
    return bool(await world[Listings].live_tables(chat_id))


async def redraw_boards(world: World, reached: GroupReached) -> None:
    for place, stored in await world[Listings].live_tables(reached.chat_id):
        await show_board(world, stored.code, place)


async def follow_to_supergroup(world: World, old_id: int, new_id: int) -> None:
    """A group that becomes a supergroup gets a new id, and all that it has must follow.

    Both chats' service messages and any failed send lead here, so it is harmless to repeat.
    """
    groups = world.groups
    await world[Upgrades].note_upgrade(old_id, new_id)
    old, key = await groups.settings.get(old_id), world.store.keys.named("group", old_id, "upgraded")
    if old.upgraded_to is None and await world.store.is_first(key, 30 * DAY):
        settings = msgspec.structs.asdict(old)
        settings.update(league=old_id, upgraded_to=None)
        await groups.settings.change(new_id, **settings)
    else:
        # In case whoever came first died before the copy: a league is worth more than a setting.
        await groups.settings.change(new_id, league=old_id)
    await groups.settings.change(old_id, upgraded_to=new_id)
    await world.events.publish(GroupUpgraded(old_id, new_id))


async def move_tables(world: World, upgraded: GroupUpgraded) -> None:
    for old, stored in await world[Listings].live_tables(upgraded.old_id):
        await move_table(world, stored, old, Group(upgraded.new_id))


async def waiting_for(world: World, group: Group, code: str) -> list[Person]:
    """Those who asked at an earlier table to be called to the group's next."""
    waiting = await world[Listings].waiting_for(group, code)
    waiting = [each for each in waiting if not await bar_on(world, each.id, group.chat_id)]
    return waiting and await world.groups.as_shown(await world.groups.league_of(group.chat_id), waiting)


async def stop_waiting(world: World, group: Group, told: list[Person]) -> None:
    await world[Listings].stop_waiting(group, told)
