"""Names that were reported, by whose they are. A report does not name the person who made it."""

import msgspec
from msgspec import Struct

from engine.table.facts import Millis
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.clock import now_ms
from infra.config import lifetimes


class Report(Struct, frozen=True):
    at: Millis
    name: str | None = None
    """None once its owner has deleted their data. Their id stays, so that they can still be barred."""


class Reports:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._open_key = world.store.keys.named("reports")

    async def has(self, reporter: PersonId, about: Person) -> bool:
        return await self._store.redis.hexists(self._about_key(about.id), _token(reporter, about))

    async def add(self, reporter: PersonId, about: Person) -> None:
        """The report itself comes last, so one that was cut short can be made again."""
        now, token = now_ms(), _token(reporter, about)
        await self.open(about.id)
        for key, report in (
            (self._made_key(reporter), Report(now)),
            (self._about_key(about.id), Report(now, about.name)),
        ):
            async with self._store.pipeline() as pipeline:
                pipeline.hsetnx(key, token, msgspec.msgpack.encode(report))
                await pipeline.pexpire(key, lifetimes.PROFILE).execute()

    async def about(self, person_id: PersonId) -> list[Report]:
        """Latest first."""
        return await self._in(self._about_key(person_id))

    async def open(self, person_id: PersonId) -> None:
        now, key = now_ms(), self._open_key
        await self._store.ask(
            ("ZADD", key, now, person_id),
            ("ZREMRANGEBYSCORE", key, "-inf", now - lifetimes.PROFILE),
            ("PEXPIRE", key, lifetimes.PROFILE),
        )

    async def close(self, person_id: PersonId) -> None:
        await self._store.redis.zrem(self._open_key, person_id)

    async def is_open(self, person_id: PersonId) -> bool:
        return await self._store.redis.zscore(self._open_key, person_id) is not None

    async def all_open(self) -> list[PersonId]:
        """Latest first."""
        return [PersonId(int(each)) for each in await self._store.redis.zrevrange(self._open_key, 0, -1)]

    async def export(self, person: Person) -> list[dict[str, Millis]]:
        """Those that they made. Other people's names are theirs."""
        return [{"at": each.at} for each in await self._in(self._made_key(person.id))]

    async def erase(self, person: Person) -> None:
        await self._store.redis.delete(self._made_key(person.id))
        key = self._about_key(person.id)
        async with self._store.pipeline() as pipeline:
            for token, packed in (await self._store.redis.hgetall(key)).items():
                nameless = Report(msgspec.msgpack.decode(packed, type=Report).at)
                pipeline.hset(key, token, msgspec.msgpack.encode(nameless))
            await pipeline.pexpire(key, lifetimes.PROFILE).execute()

    async def _in(self, key: str) -> list[Report]:
        found = [msgspec.msgpack.decode(each, type=Report) for each in await self._store.redis.hvals(key)]
        return sorted(found, key=lambda each: -each.at)

    def _about_key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "reported")

    def _made_key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "reports")


def _token(reporter: PersonId, about: Person) -> str:
    """The same for a repeat, and another for a new name."""
    return pseudonym(f"report:{about.id}:{about.name}", reporter)
