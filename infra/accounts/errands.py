"""The deletion and the download of somebody with many games, which go on in the slow lane."""

import asyncio
import gzip

import msgspec
from msgspec import Struct

from engine.table.clock import MINUTE, SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from infra.accounts.people import Person, PersonId
from infra.accounts.personal_data import PersonalData
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.jobs import Job, Jobs
from infra.redis.keys import new_code
from infra.redis.store import Store

AT_ONCE = 100
"""Tables. More than these take longer than anybody should wait."""
FILE_KEPT = 15 * MINUTE


class Errand(Struct, frozen=True):
    """Kept under a code of its own, so that no job's name holds a person's id."""

    person_id: PersonId
    language: str | None
    """That in which to tell them in their chat, if they are to be told."""


class Errands:
    def __init__(self, store: Store, jobs: Jobs, personal_data: PersonalData) -> None:
        self._store = store
        self._jobs = jobs
        self._data = personal_data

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
            await self._jobs.schedule_now("erase", code, "")
        return await self._data.erase(person, but_for=set(older))

    async def go_on_erasing(self, job: Job) -> Millis | None:
        if (errand := await self.get(job.code)) is None:
            return None
        key = self._key("erasing", job.code)
        if codes := (await self._store.text(key) or "").split():
            for code in codes[:AT_ONCE]:
                if await self._data.erase_at(code, Person(errand.person_id, "")):
                    return now_ms() + SECOND
            await self._store.redis.set(key, " ".join(codes[AT_ONCE:]), px=lifetimes.LIVE_TABLE)
            return now_ms()
        await self._store.redis.delete(key)
        await self._hand_on(job.code, errand, "tell_erased")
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
        key, errand = self._key("errand", code), _encoded(person_id, language)
        await self._store.redis.set(key, errand, px=FILE_KEPT, nx=language is None)
        await self._jobs.schedule_now("export", code, "")

    async def make_file(self, job: Job) -> None:
        if (errand := await self.get(job.code)) is None:
            return
        person_id = errand.person_id
        if not await self.has_file(person_id):
            packed = await asyncio.to_thread(gzip.compress, await self._data.gather(Person(person_id, "")), 3)
            await self._store.redis.set(self._own_key(person_id, "file"), packed, px=FILE_KEPT)
        if latest := await self.get(job.code):
            await self._hand_on(job.code, latest, "send_file")
        else:
            # They have had their data deleted meanwhile.
            await self._forget_file(person_id)

    async def get(self, code: str) -> Errand | None:
        raw = await self._store.redis.get(self._key("errand", code))
        return None if raw is None else msgspec.msgpack.decode(raw, type=Errand)

    async def finish(self, code: str) -> None:
        await self._store.redis.delete(self._key("errand", code))

    async def _hand_on(self, code: str, errand: Errand, telling: str) -> None:
        await (self.finish(code) if errand.language is None else self._jobs.schedule_now(telling, code, ""))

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
    return msgspec.msgpack.encode(Errand(person_id, language))
