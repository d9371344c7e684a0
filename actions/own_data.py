"""Downloading and deleting one's own data. With many games, the work goes on after the answer."""

import asyncio
import gzip

from actions.world import World
from engine.table.commands import Refusal
from infra.accounts.errands import Errand
from infra.accounts.people import Person


async def download(world: World, person: Person) -> bytes | Refusal:
    """As JSON. It is made here unless `prepare_download` has had it made."""
    if packed := await world.errands.file(person.id):
        return await asyncio.to_thread(gzip.decompress, packed)
    return await world.personal_data.export(person)


async def prepare_download(world: World, person: Person) -> bool:
    """Whether `download` would be quick. If not, it will be soon."""
    if not await world.errands.are_needed(person) or await world.errands.has_file(person.id):
        return True
    await world.errands.ask_for_file(person.id, None)
    return False


async def send_later(world: World, person: Person, language: str) -> bool:
    """Have a large download made and sent to their chat. False if theirs is small."""
    if is_large := await world.errands.are_needed(person):
        await world.errands.ask_for_file(person.id, language)
    return is_large


async def erase(world: World, person: Person, language: str, *, may_write: bool = False) -> bool | Refusal:
    """True if it is all done. Else their name is still leaving older games, and they are told when it has."""
    may_write = may_write or (await world.profiles.get(person.id)).may_write
    is_done = not await world.errands.are_needed(person)
    return await world.errands.erase(person, language if may_write else None) or is_done


async def errand(world: World, code: str) -> Errand | None:
    return await world.errands.get(code)


async def made_file(world: World, done: Errand) -> bytes | None:
    """Gzipped."""
    return await world.errands.file(done.person_id)


async def note_told(world: World, code: str) -> None:
    await world.errands.finish(code)
