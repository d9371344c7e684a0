"""Downloading and deleting one's own data. With many games, the work goes on after the answer."""

import asyncio
import gzip

from engine.table.commands import Refusal
from features.privacy.requests import DataRequest
from features.privacy.store import DataRequests
from features.world import World
from infra.accounts.people import Person


async def download(world: World, person: Person) -> bytes | Refusal:
    """As JSON. It is made here unless `prepare_download` has had it made."""
    if packed := await world[DataRequests].file(person.id):
        return await asyncio.to_thread(gzip.decompress, packed)
    return await world.personal_data.export(person)


async def prepare_download(world: World, person: Person) -> bool:
    """Whether `download` would be quick. If not, it will be soon."""
    if not await world[DataRequests].are_needed(person) or await world[DataRequests].has_file(person.id):
        return True
    await world[DataRequests].ask_for_file(person.id, None)
    return False


async def send_later(world: World, person: Person, language: str) -> bool:
    """Have a large download made and sent to their chat. False if theirs is small."""
    if is_large := await world[DataRequests].are_needed(person):
        await world[DataRequests].ask_for_file(person.id, language)
    return is_large


async def erase(world: World, person: Person, language: str, *, may_write: bool = False) -> bool | Refusal:
    """True if it is all done. Else their name is still leaving older games, and they are told when it has."""
    may_write = may_write or (await world.profiles.get(person.id)).may_write
    is_done = not await world[DataRequests].are_needed(person)
    return await world[DataRequests].erase(person, language if may_write else None) or is_done


async def request_under(world: World, code: str) -> DataRequest | None:
    return await world[DataRequests].get(code)


async def made_file(world: World, done: DataRequest) -> bytes | None:
    """Gzipped."""
    return await world[DataRequests].file(done.person_id)


async def note_told(world: World, code: str) -> None:
    await world[DataRequests].finish(code)
