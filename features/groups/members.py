"""Who is in a group. Telegram tells us of some who come or go, and where it hides the rest we go by sight."""

import asyncio
from collections.abc import Iterable

from engine.table.clock import DAY, MINUTE
from engine.table.commands import Leave, Refusal
from features.events import FoundAbsent, JoinedGroup, LeftGroup
from features.groups.store.listings import Listings
from features.port import MembersHidden
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.chat.places import Group

_MEMBERSHIP_TRUSTED_FOR = MINUTE
_ASK_AGAIN_AFTER = 10 * MINUTE
SEEN_LATELY = 30 * DAY
"""A leave may never be told, so a sighting wears off."""
_SEEN, _GONE = "seen", "gone"


async def title_for_member(world: World, league: int, person_id: PersonId) -> str | Refusal:
    """That of the league's group. It is empty for an outsider."""
    chat_id = await _chat_of(world, league)
    key = _membership_key(world, chat_id, person_id)
    if (known := await world.store.text(key)) is not None:
        return known
    title = await world.telegram.title_for_member(chat_id, person_id)
    if isinstance(title, Refusal):
        return title
    sighting = _sighting_key(world, league, person_id)
    if isinstance(title, MembersHidden):
        shown = title.title if await world.store.text(sighting) == _SEEN else ""
        return shown and await world.store.swap(key, shown, shown, _MEMBERSHIP_TRUSTED_FOR)
    # A leave that we heard of while asking stands.
    title = await world.store.swap(key, title, title, _MEMBERSHIP_TRUSTED_FOR)
    await world.store.redis.set(sighting, _SEEN if title else _GONE, px=SEEN_LATELY)
    return title


async def as_shown_in(world: World, group: Group, person: Person) -> Person:
    [shown] = await world.groups.as_shown(await world.groups.league_of(group.chat_id), [person])
    return shown


async def was_admin(world: World, league: int, person_id: PersonId) -> bool:
    """Within the last minute. It decides what is offered, never what is allowed."""
    key = world.store.keys.named("group", league, "admin", pseudonym(f"admin:{league}", person_id))
    if (known := await world.store.text(key)) is None:
        is_admin = await world.telegram.is_admin(Group(await _chat_of(world, league)), person_id)
        known = await world.store.swap(key, None, "yes" if is_admin else "no", _MEMBERSHIP_TRUSTED_FOR)
    return known == "yes"


async def is_back(world: World, league: int, person_id: PersonId) -> bool:
    """We may have missed their return."""
    return await world.telegram.has_left(await _chat_of(world, league), person_id) is False


async def find_absent(world: World, league: int, people: Iterable[Person]) -> bool:
    """Ask about those whom a list is about to show. True if it must be read again, without some of them."""

    async def is_found_absent(person: Person) -> bool:
        asked = world.store.keys.named("group", league, "asked", pseudonym(f"asked:{league}", person.id))
        if not await world.store.is_first(asked, _ASK_AGAIN_AFTER):
            return False
        has_left = await world.telegram.has_left(chat_id := await _chat_of(world, league), person.id)
        if has_left is None:
            has_left = await world.store.text(_sighting_key(world, league, person.id)) == _GONE
        if has_left:
            await world.events.publish(FoundAbsent(chat_id, person), about=person.id)
        return has_left

    return any(await asyncio.gather(*map(is_found_absent, set(people))))


async def note_seen(world: World, chat_id: int, person_id: PersonId) -> None:
    """It undoes no leave: a tap may reach us late, and an outsider may write a comment."""
    key = _sighting_key(world, await world.groups.league_of(chat_id), person_id)
    await world.store.swap(key, _SEEN, _SEEN, SEEN_LATELY)


async def note_joined(world: World, chat_id: int, person: Person) -> None:
    await world.store.redis.delete(_membership_key(world, chat_id, person.id))
    await _note_move(world, chat_id, person.id, _SEEN)
    await world.events.publish(JoinedGroup(chat_id, person), about=person.id)


async def note_left(world: World, chat_id: int, person: Person) -> None:
    await world.store.redis.set(_membership_key(world, chat_id, person.id), "", px=_MEMBERSHIP_TRUSTED_FOR)
    await _note_move(world, chat_id, person.id, _GONE)
    await world.events.publish(LeftGroup(chat_id, person), about=person.id)


async def at_tables(world: World, chat_id: int) -> list[Person]:
    return [each for _, stored in await world[Listings].live_tables(chat_id) for each in stored.aside.people]


async def leave_tables(world: World, left: LeftGroup) -> None:
    for _, stored in await world[Listings].live_tables(left.chat_id):
        await world.tables.submit(stored.code, left.person, Leave())


async def _chat_of(world: World, league: int) -> int:
    return (await world.groups.where_now(Group(league))).chat_id


async def _note_move(world: World, chat_id: int, person_id: PersonId, sighting: str) -> None:
    key = _sighting_key(world, await world.groups.league_of(chat_id), person_id)
    await world.store.redis.set(key, sighting, px=SEEN_LATELY)


def _sighting_key(world: World, league: int, person_id: PersonId) -> str:
    return world.store.keys.named("group", league, "seen", pseudonym(f"seen:{league}", person_id))


def _membership_key(world: World, chat_id: int, person_id: PersonId) -> str:
    return world.store.keys.named("group", chat_id, "member", pseudonym(f"member:{chat_id}", person_id))
