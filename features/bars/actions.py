"""Barring somebody, lifting the bar, and asking who is barred. The caller checks who may ask."""

from engine.table.clock import SECOND
from engine.table.commands import Refusal
from features.bars.store import WHOLE_BOT, Bars
from features.events import Barred
from features.world import World
from infra.accounts.people import PersonId, pseudonym
from infra.redis.jobs import Job
from infra.redis.lanes import SLOW, JobKind

FROM_THE_BOT = Refusal("barred")
FROM_THE_GROUP = Refusal("barred", "group")

REPEAT_BAR = JobKind("repeat_bar", SLOW)
"""For a seat that was being taken just as the bar came, and in case the process that set it died."""
_REPEAT_AFTER = 5 * SECOND
_IDS = range(1, 2**52)


def person_id_in(text: str) -> PersonId | None:
    """None unless it is a number that Telegram could have given to an account."""
    is_number = text.isascii() and text.isdecimal() and len(text) <= len(str(_IDS.stop))
    return PersonId(int(text)) if is_number and int(text) in _IDS else None


async def bar(world: World, person_id: PersonId, chat_id: int | None = None) -> None:
    """From that group's games, or else from the whole bot. They lose the seats that they have there."""
    subject = f"{person_id}:{chat_id or ''}"
    await world.jobs.schedule(REPEAT_BAR, pseudonym("bar", person_id), subject, wait=_REPEAT_AFTER)
    await world[Bars].add(person_id, await _league(world, chat_id))
    await world.events.publish(Barred(person_id, chat_id))


async def lift(world: World, person_id: PersonId, chat_id: int | None = None) -> None:
    """That one bar: a group's does not lift the bot's, nor the bot's a group's."""
    await world[Bars].remove(person_id, await _league(world, chat_id))


async def barred_in(world: World, chat_id: int) -> list[PersonId]:
    """By that group's own bars."""
    return await world[Bars].people_in(await _league(world, chat_id))


async def barred_from_bot(world: World) -> list[PersonId]:
    return await world[Bars].people_in(WHOLE_BOT)


async def bar_on(world: World, person_id: PersonId, chat_id: int | None = None) -> Refusal | None:
    """What keeps them from playing in that group, or outside any. A league's id will do for its group's."""
    leagues = await world[Bars].leagues_of(person_id)
    if WHOLE_BOT in leagues:
        return FROM_THE_BOT
    return FROM_THE_GROUP if leagues and await _league(world, chat_id) in leagues else None


async def repeat_bar(world: World, job: Job) -> None:
    person, _, chat = job.subject.partition(":")
    barred = Barred(PersonId(int(person)), int(chat) if chat else None)
    if await _league(world, barred.chat_id) in await world[Bars].leagues_of(barred.person_id):
        await world.events.publish(barred)


async def _league(world: World, chat_id: int | None) -> int:
    return WHOLE_BOT if chat_id is None else await world.groups.league_of(chat_id)
