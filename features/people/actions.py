"""What a person can do about their own account."""

from typing import Any

from engine.table.clock import DAY
from features.events import LanguageChanged, Renamed, ZoneChanged
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.chat.places import Private
from locales.languages import language_for
from locales.words import Words, words_for


async def words_of(world: World, person_id: PersonId, telegram_language: str | None = None) -> Words:
    profile = await world.profiles.get(person_id)
    # For the messages that we send first. Somebody of whom we keep nothing stays so.
    if profile.telegram_language and telegram_language not in (None, profile.telegram_language):
        await world.profiles.change(person_id, telegram_language=telegram_language)
        await world.events.publish(LanguageChanged(Private(person_id)), about=person_id)
    return words_for(language_for(profile.language_code(telegram_language)))


async def note_visit(
    world: World, person_id: PersonId, telegram_language: str | None, *, may_write: bool
) -> None:
    """What Telegram told us as they came. What it did not tell stays as it was."""
    told: dict[str, Any] = {"telegram_language": telegram_language, "may_write": may_write}
    await world.profiles.change(person_id, **{name: value for name, value in told.items() if value})


async def note_name(world: World, person: Person) -> None:
    """They may have changed it in Telegram, which tells us only when they turn to us."""
    # Hashes, so that somebody of whom we keep nothing stays so.
    key = world.store.keys.named("named", pseudonym("named", person.id))
    name = pseudonym(person.name, person.id)
    if await world.store.text(key) == name:
        return
    await world.events.publish(Renamed(person), about=person.id)
    await world.store.redis.set(key, name, px=DAY)


async def note_blocked(world: World, person_id: PersonId) -> None:
    await world.profiles.reset(person_id, "may_write")


async def change_profile(
    world: World,
    person_id: PersonId,
    *,
    learned: str | None = None,
    offered: str | None = None,
    **values: Any,
) -> None:
    """`learned` is one more game, and `offered` one more suggestion."""
    for name, more in (("learned", learned), ("offered", offered)):
        if more is not None:
            values[name] = sorted({*getattr(await world.profiles.get(person_id), name), more})
    await world.profiles.change(person_id, **values)
    if "language" in values:
        await world.events.publish(LanguageChanged(Private(person_id)), about=person_id)
    if "zone" in values:
        await world.events.publish(ZoneChanged(person_id), about=person_id)
