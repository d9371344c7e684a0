"""Who is still to be called to a table, and when the others were. People go by pseudonym."""

from collections.abc import Iterable

from msgspec import Struct

from engine.table.clock import MINUTE, WEEK
from engine.table.facts import Millis
from features.world import World
from infra.accounts.people import Person, pseudonym
from infra.clock import now_ms

OWED_FOR = 2 * MINUTE
"""From the last try. A call that nobody is trying to make any more holds no clock."""


class Call(Struct, frozen=True):
    is_owed: bool
    made_at: Millis | None


class Calls:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def owe(self, code: str, people: Iterable[Person]) -> None:
        await self._note(code, "owed", people, now_ms() + OWED_FOR)

    async def drop(self, code: str, people: Iterable[Person]) -> None:
        await self._note(code, "owed", people, 0)

    async def note_made(self, code: str, people: Iterable[Person]) -> None:
        await self._note(code, "made", people, now_ms())

    async def to(self, code: str, people: Iterable[Person]) -> list[Call]:
        noted = {
            name.decode(): int(at) for name, at in (await self._store.redis.hgetall(self._key(code))).items()
        }
        found = []
        for person in people:
            made_at = noted.get(_field("made", code, person))
            found.append(
                Call(made_at is None and now_ms() < noted.get(_field("owed", code, person), 0), made_at)
            )
        return found

    async def _note(self, code: str, kind: str, people: Iterable[Person], moment: Millis) -> None:
        if fields := {_field(kind, code, person): moment for person in people}:
            async with self._store.pipeline() as pipeline:
                await pipeline.hset(self._key(code), mapping=fields).pexpire(self._key(code), WEEK).execute()

    def _key(self, code: str) -> str:
        return self._store.keys.of_table("calls", code)


def _field(kind: str, code: str, person: Person) -> str:
    return f"{kind}:{pseudonym(code, person.id)}"
