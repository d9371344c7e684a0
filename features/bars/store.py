"""Who is barred, and from what. It holds ids alone, since a bar outlasts the deletion of their data."""

from features.world import World
from infra.accounts.people import Person, PersonId
from infra.config import lifetimes

WHOLE_BOT = 0
"""In place of a group's league."""


class Bars:
    """One sorted set has each bar twice, to be found from either side. Any look at it renews them all."""

    def __init__(self, world: World) -> None:
        self._store = world.store
        self._key = world.store.keys.named("bars")

    async def add(self, person_id: PersonId, league: int) -> None:
        async with self._store.pipeline() as pipeline:
            pipeline.zadd(self._key, dict.fromkeys(_members(person_id, league), 0))
            await pipeline.pexpire(self._key, lifetimes.PROFILE).execute()

    async def remove(self, person_id: PersonId, league: int) -> None:
        await self._store.redis.zrem(self._key, *_members(person_id, league))

    async def leagues_of(self, person_id: PersonId) -> list[int]:
        return await self._after(f"of:{person_id}")

    async def people_in(self, league: int) -> list[PersonId]:
        return [PersonId(each) for each in await self._after(f"in:{league}")]

    async def export(self, person: Person) -> dict[str, object]:
        leagues = await self.leagues_of(person.id)
        return {"whole_bot": WHOLE_BOT in leagues, "groups": [each for each in leagues if each != WHOLE_BOT]}

    async def erase(self, person: Person) -> None:
        """A bar stands, or anybody could lift their own."""

    async def _after(self, start: str) -> list[int]:
        self._store.keys_in_use.note(self._key, lifetimes.PROFILE)
        # ";" is the character after ":".
        [members] = await self._store.ask(("ZRANGEBYLEX", self._key, f"[{start}:", f"({start};"))
        return sorted(int(each.rpartition(b":")[2]) for each in members)


def _members(person_id: PersonId, league: int) -> tuple[str, str]:
    return f"of:{person_id}:{league}", f"in:{league}:{person_id}"
