"""The deletion and the download of somebody with many games, which go on in the slow lane."""

import asyncio
import gzip

import msgspec

from engine.table.clock import MINUTE, SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.privacy.requests import GO_ON_ERASING, MAKE_FILE, SEND_FILE, TELL_ERASED, DataRequest
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.jobs import Job
from infra.redis.keys import new_code
from infra.redis.lanes import JobKind
from infra.redis.rewriting import ask_for_rewrite

AT_ONCE = 100
"""Tables. More than these take longer than anybody should wait."""
FILE_KEPT = 15 * MINUTE


class DataRequests:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._jobs = world.jobs
        self._data = world.personal_data

    async def are_needed(self, person: Person) -> bool:
        return len(await self._data.codes(person)) > AT_ONCE

    async def erase(self, person: Person, language: str | None) -> Refusal | None:
        """All but their older tables at once. Those are listed apart, to spare a fresh start meanwhile."""
        await self._forget_file(person.id)
        if older := (await self._data.codes(person))[:-AT_ONCE]:
            running = {stored.code for stored in await self._data.tables.running_for(person.id)}
            older, code = [each for each in older if each not in running], new_code()
            await self._store.redis.set(
                self._key("errand", code), _encoded(person.id, language), px=lifetimes.LIVE_TABLE
            )
            await self._store.redis.set(self._key("erasing", code), " ".join(older), px=lifetimes.LIVE_TABLE)
            await self._jobs.schedule(GO_ON_ERASING, code)
        return await self._data.erase(person, but_for=set(older))

    async def go_on_erasing(self, job: Job) -> Millis | None:
        if (request := await self.get(job.code)) is None:
            return None
        key = self._key("erasing", job.code)
        if codes := (await self._store.text(key) or "").split():
            for code in codes[:AT_ONCE]:
                if await self._data.erase_at(code, Person(request.person_id, "")):
                    return now_ms() + SECOND
            await self._store.redis.set(key, " ".join(codes[AT_ONCE:]), px=lifetimes.LIVE_TABLE)
            return now_ms()
        await self._store.redis.delete(key)
        await ask_for_rewrite(self._jobs)
        await self._hand_on(job.code, request, TELL_ERASED)
        return None

    async def file(self, person_id: PersonId) -> bytes | None:
        """Their data as gzipped JSON, if that has been made lately."""
        packed: bytes | None = await self._store.redis.get(self._own_key(person_id, "file"))
        return packed

    async def has_file(self, person_id: PersonId) -> bool:
        return bool(await self._store.redis.exists(self._own_key(person_id, "file")))

    async def ask_for_file(self, person_id: PersonId, language: str | None) -> None:
        """However often it is asked for, one is made in a quarter of an hour."""
        code = await self._store.swap(self._own_key(person_id, "filing"), None, new_code(), FILE_KEPT)
        key, request = self._key("errand", code), _encoded(person_id, language)
        await self._store.redis.set(key, request, px=FILE_KEPT, nx=language is None)
        await self._jobs.schedule(MAKE_FILE, code)

    async def make_file(self, job: Job) -> None:
        if (request := await self.get(job.code)) is None:
            return
        person_id = request.person_id
        if not await self.has_file(person_id):
            packed = await asyncio.to_thread(gzip.compress, await self._data.gather(Person(person_id, "")), 3)
            await self._store.redis.set(self._own_key(person_id, "file"), packed, px=FILE_KEPT)
        if latest := await self.get(job.code):
            await self._hand_on(job.code, latest, SEND_FILE)
        else:
            # They have had their data deleted meanwhile.
            await self._forget_file(person_id)

    async def get(self, code: str) -> DataRequest | None:
        raw = await self._store.redis.get(self._key("errand", code))
        return None if raw is None else msgspec.msgpack.decode(raw, type=DataRequest)

    async def finish(self, code: str) -> None:
        await self._store.redis.delete(self._key("errand", code))

    async def _hand_on(self, code: str, request: DataRequest, telling: JobKind) -> None:
        await (self.finish(code) if request.language is None else self._jobs.schedule(telling, code))

    async def _forget_file(self, person_id: PersonId) -> None:
        if code := await self._store.text(self._own_key(person_id, "filing")):
            await self.finish(code)
        for kind in ("file", "filing"):
            await self._store.redis.delete(self._own_key(person_id, kind))

    def _key(self, kind: str, code: str) -> str:
        return self._store.keys.of_table(kind, code)

    def _own_key(self, person_id: PersonId, kind: str) -> str:
        return self._store.keys.named("person", person_id, kind)


def _encoded(person_id: PersonId, language: str | None) -> bytes:
    return msgspec.msgpack.encode(DataRequest(person_id, language))
