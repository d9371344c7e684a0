"""Who is in a group. Telegram tells us of some who come or go, and where it hides the rest we go by sight."""

from engine.table.clock import DAY, MINUTE
from engine.table.commands import Leave, Refusal
from features.events import JoinedGroup, LeftGroup
from features.groups.store.listings import Listings
from features.port import MembersHidden
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym

_MEMBERSHIP_TRUSTED_FOR = MINUTE
SEEN_LATELY = 30 * DAY
"""A leave may never be told, so a sighting wears off."""
_SEEN, _GONE = "seen", "gone"


async def title_for_member(world: World, league: int, person_id: PersonId) -> str | Refusal:
    """That of the league's group. It is empty for an outsider."""
    chat_id = (await world.groups.settings.get(league)).upgraded_to or league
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


async def leave_tables(world: World, left: LeftGroup) -> None:
    for _, stored in await world[Listings].live_tables(left.chat_id):
        await world.tables.submit(stored.code, left.person, Leave())


async def _note_move(world: World, chat_id: int, person_id: PersonId, sighting: str) -> None:
    key = _sighting_key(world, await world.groups.league_of(chat_id), person_id)
    await world.store.redis.set(key, sighting, px=SEEN_LATELY)


def _sighting_key(world: World, league: int, person_id: PersonId) -> str:
    return world.store.keys.named("group", league, "seen", pseudonym(f"seen:{league}", person_id))


def _membership_key(world: World, chat_id: int, person_id: PersonId) -> str:
    return world.store.keys.named("group", chat_id, "member", pseudonym(f"member:{chat_id}", person_id))
