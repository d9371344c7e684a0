"""How each group did in a day's deal. A score is copied to its owner's groups, so no read is a scan."""

from datetime import date

from engine.games import GAMES
from features.bars.store import WHOLE_BOT, Bars
from features.daily.days import DayRow, GroupDay
from features.daily.store.scores import DailyScores, day_key, gone_at, kept_days
from features.seasons.lists import ROWS_SHOWN
from features.seasons.store.leagues import Leagues
from features.world import World
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromDailyDeal, FromGroup

MOST_GROUPS = 20
_LEFT = 0
"""In place of the moment at which they were last seen there. Their row in its league outlasts a leave."""


class DailyGroups:
    """A group goes by its league's id."""

    def __init__(self, world: World) -> None:
        self._store = world.store
        self._scores = world[DailyScores]
        self._leagues = world[Leagues]
        self._bars = world[Bars]

    async def add(self, ended: TableEnded) -> None:
        origin = ended.stored.origin
        for seat in range(len(ended.stored.table.players) if ended.has_result else 0):
            if (person := ended.stored.person_at(seat)) is None or person == FORGOTTEN:
                continue
            if isinstance(origin, FromDailyDeal):
                await self.spread(person, origin.day)
            elif isinstance(origin, FromGroup) and origin.league is not None:
                await self._note(person.id, [origin.league], unless_known=True)
                # The table does not know a name that its group hides, and other groups still show it.
                await self.spread(person, keeps_name=True)

    async def enter(self, person: Person, league: int) -> None:
        await self._note(person.id, [league])
        await self.spread(person)

    async def spread(self, person: Person, day: date | None = None, *, keeps_name: bool = False) -> list[int]:
        """Copy their name and that day's scores to their groups. Gives those, if there is a score."""
        day = day or kept_days()[0]
        scores = {
            game_id: own for game_id in GAMES if (own := await self._scores.of(game_id, day, person.id))
        }
        if not scores or not (leagues := await self._groups_of(person.id)):
            return []
        # First, so that a deletion finds every copy.
        await self._note(person.id, leagues, unless_known=True)
        async with self._store.pipeline() as pipeline:
            for game_id, own in scores.items():
                names = self._names_key(game_id, day)
                (pipeline.hsetnx if keeps_name else pipeline.hset)(names, person.id, person.name)
                pipeline.pexpireat(names, gone_at(day))
                for league in leagues:
                    key = self._day_key(league, game_id, day)
                    pipeline.zadd(key, {person.id: own.rank}).pexpireat(key, gone_at(day))
            await pipeline.execute()
        return leagues

    async def day_of(self, league: int, game_id: str, day: date, reader: PersonId | None) -> GroupDay:
        key, redis = self._day_key(league, game_id, day), self._store.redis
        async with self._store.pipeline() as pipeline:
            pipeline.zrevrange(key, 0, ROWS_SHOWN - 1, withscores=True).zcard(key).zscore(key, reader or 0)
            best, finishers, own = await pipeline.execute()
        ranked = {
            PersonId(int(member)): (int(rank), 1 + sum(other > rank for _, other in best))
            for member, rank in best
        }
        if reader is not None and own is not None and reader not in ranked:
            ranked[reader] = int(own), 1 + await redis.zcount(key, f"({own}", "+inf")
        names = await redis.hmget(self._names_key(game_id, day), list(ranked)) if ranked else []
        rows = [
            DayRow(*ranked[person_id], Person(person_id, (name or b"").decode()))
            for person_id, name in zip(ranked, names, strict=True)
        ]
        return GroupDay(rows, finishers)

    async def note_left(self, person_id: PersonId, league: int) -> None:
        """Somebody of whom we keep nothing stays so."""
        if league in await self._noted(person_id) or league in await self._leagues.of(person_id):
            await self._note(person_id, [league], moment=_LEFT)
            await self._take_out(person_id, [league])

    async def note_barred(self, person_id: PersonId) -> None:
        shown_in = await self._groups_of(person_id)
        await self._take_out(
            person_id, [each for each in await self._noted(person_id) if each not in shown_in]
        )

    async def note_joined(self, person_id: PersonId, league: int) -> None:
        await self._store.redis.zadd(self._own_key(person_id), {league: now_ms()}, xx=True)

    async def export(self, person: Person) -> dict[str, object]:
        noted = await self._noted(person.id)
        names = {
            await self._store.redis.hget(self._names_key(game_id, day), person.id)
            for game_id in GAMES
            for day in kept_days()
        }
        return {
            "shown_in": [league for league, moment in noted.items() if moment != _LEFT],
            "left": [league for league, moment in noted.items() if moment == _LEFT],
            "names": sorted(name.decode() for name in names if name),
        }

    async def erase(self, person: Person) -> None:
        if leagues := list(await self._noted(person.id)):
            await self._take_out(person.id, leagues, with_name=True)
            await self._store.redis.delete(self._own_key(person.id))

    async def _take_out(self, person_id: PersonId, leagues: list[int], *, with_name: bool = False) -> None:
        async with self._store.pipeline() as pipeline:
            for game_id in GAMES:
                for day in kept_days():
                    for league in leagues:
                        pipeline.zrem(self._day_key(league, game_id, day), person_id)
                    if with_name:
                        pipeline.hdel(self._names_key(game_id, day), person_id)
            await pipeline.execute()

    async def _groups_of(self, person_id: PersonId) -> list[int]:
        if WHOLE_BOT in (barred := await self._bars.leagues_of(person_id)):
            return []
        noted = await self._noted(person_id)
        known = dict.fromkeys([*noted, *await self._leagues.of(person_id)])
        return [league for league in known if noted.get(league) != _LEFT and league not in barred][
            :MOST_GROUPS
        ]

    async def _note(
        self,
        person_id: PersonId,
        leagues: list[int],
        moment: int | None = None,
        *,
        unless_known: bool = False,
    ) -> None:
        key, seen = self._own_key(person_id), dict.fromkeys(leagues, now_ms() if moment is None else moment)
        async with self._store.pipeline() as pipeline:
            await pipeline.zadd(key, seen, nx=unless_known).pexpire(key, lifetimes.PROFILE).execute()

    async def _noted(self, person_id: PersonId) -> dict[int, float]:
        """The latest first."""
        noted = await self._store.redis.zrevrange(self._own_key(person_id), 0, -1, withscores=True)
        return {int(league): moment for league, moment in noted}

    def _own_key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "groups")

    def _names_key(self, game_id: str, day: date) -> str:
        return day_key(self._store, game_id, day, "names")

    def _day_key(self, league: int, game_id: str, day: date) -> str:
        return day_key(self._store, game_id, day, f"group:{league}")
