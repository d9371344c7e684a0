"""What a person can do about their own account."""

from typing import Any

from actions.world import World
from engine.table.commands import Refusal
from infra.accounts.people import Person, PersonId
from locales.languages import language_for
from locales.words import Words, words_for


async def words_of(world: World, person_id: PersonId, telegram_language: str | None = None) -> Words:
    return words_for(language_for((await world.profiles.get(person_id)).language_code(telegram_language)))


async def note_visit(
    world: World, person_id: PersonId, telegram_language: str | None, *, may_write: bool
) -> None:
    """What Telegram told us as they came. What it did not tell stays as it was."""
    told = {"telegram_language": telegram_language, "may_write": may_write}
    await world.profiles.change(person_id, **{name: value for name, value in told.items() if value})


async def note_blocked(world: World, person_id: PersonId) -> None:
    await world.profiles.reset(person_id, "may_write")


async def change_profile(
    world: World, person_id: PersonId, *, learned: str | None = None, **values: Any
) -> None:
    """`learned` is one more game."""
    if learned is not None:
        values["learned"] = sorted({*(await world.profiles.get(person_id)).learned, learned})
    await world.profiles.change(person_id, **values)


async def own_data(world: World, person: Person) -> bytes | Refusal:
    return await world.personal_data.export(person)


async def erase(world: World, person: Person) -> Refusal | None:
    return await world.personal_data.erase(person)
