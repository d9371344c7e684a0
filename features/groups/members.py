"""Who is in a group. Telegram knows, and tells us of some who come or go."""

from engine.table.clock import MINUTE
from engine.table.commands import Leave, Refusal
from features.events import JoinedGroup, LeftGroup
from features.groups.store.listings import Listings
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym

_MEMBERSHIP_TRUSTED_FOR = MINUTE


async def title_for_member(world: World, league: int, person_id: PersonId) -> str | Refusal:
    """That of the league's group. It is empty for an outsider."""
    chat_id = (await world.groups.settings.get(league)).upgraded_to or league
    key = _membership_key(world, chat_id, person_id)
    if (known := await world.store.text(key)) is not None:
        return known
    title = await world.telegram.title_for_member(chat_id, person_id)
    if isinstance(title, Refusal):
        return title
    # A leave that we heard of while asking stands.
    return await world.store.swap(key, title, title, _MEMBERSHIP_TRUSTED_FOR)


async def note_joined(world: World, chat_id: int, person: Person) -> None:
    await world.store.redis.delete(_membership_key(world, chat_id, person.id))
    await world.events.publish(JoinedGroup(chat_id, person), about=person.id)


async def note_left(world: World, chat_id: int, person: Person) -> None:
    await world.store.redis.set(_membership_key(world, chat_id, person.id), "", px=_MEMBERSHIP_TRUSTED_FOR)
    await world.events.publish(LeftGroup(chat_id, person), about=person.id)


async def leave_tables(world: World, left: LeftGroup) -> None:
    for _, stored in await world[Listings].live_tables(left.chat_id):
        await world.tables.submit(stored.code, left.person, Leave())


def _membership_key(world: World, chat_id: int, person_id: PersonId) -> str:
    return world.store.keys.named("group", chat_id, "member", pseudonym(f"member:{chat_id}", person_id))
