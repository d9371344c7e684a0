"""A group's seasons: a table for each month and game, and the champions of those that have ended.

No name is kept here. It is the one in the person's row of the league, and a title goes when that row does.
"""

import asyncio
import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import compress
from pathlib import Path

from msgspec.structs import replace

from engine.season import SeasonScore, season_scores
from engine.table.facts import Millis
from engine.table.placing import Placing
from features.seasons.lists import Line, Page, Season, Title, month_of
from features.seasons.store.games import CountedGame, SeasonGames
from features.seasons.store.leagues import Leagues
from features.seasons.store.marks import Marks
from features.seasons.store.ranked_ledger import UNRANKED, RankedLedger
from features.world import World
from infra.accounts.data_index import LISTS
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.ledger import Marker

_CROWN = Path(__file__).with_name("crown.lua")


class SeasonRow(SeasonScore, frozen=True):
    since: Millis = 0
    """When its first game ended."""


class Seasons:
    def __init__(self, world: World) -> None:
        self._world = world
        self._store = world.store
        self._data_index = world.data_index
        self._leagues = world[Leagues]

    async def add(
        self,
        league_id: int,
        season: Season,
        marker: Marker,
        ended_at: Millis,
        results: Sequence[tuple[Person, Placing]],
    ) -> None:
        """A game that comes after its season was crowned has it crowned again."""
        games, people = SeasonGames(self._store, league_id, season), [person.id for person, _ in results]
        game = CountedGame(
            ended_at, list(zip(await games.aliases(people), (each for _, each in results), strict=True))
        )
        scores = zip(people, season_scores(game.results), strict=True)
        changes = {each: partial(_after, score, ended_at) for each, score in scores if each != FORGOTTEN.id}
        await self.ledger(league_id, season).add_people(self._data_index, marker, changes)
        await games.add(marker.code, game)
        async with self._store.pipeline() as pipeline:
            pipeline.sadd(self._key(league_id, "uncrowned"), season.name)
            for kind in ("uncrowned", "champions", "told"):
                pipeline.pexpire(self._key(league_id, kind), lifetimes.PROFILE)
            await pipeline.pexpire(self.struck(league_id, season).key, lifetimes.PROFILE).execute()

    async def page(self, league_id: int, season: Season, reader: PersonId | None) -> Page[SeasonScore]:
        ranked, size = await self.ledger(league_id, season).top(reader, await self._off(league_id, season))
        people = await self._leagues.people(league_id, [each.person_id for each in ranked])
        lines: list[Line[SeasonScore]] = [
            Line(people[e.person_id], e.place, e.row) for e in ranked if e.person_id in people
        ]
        return Page(lines, size)

    async def whole(self, league_id: int, season: Season) -> list[Line[SeasonScore]]:
        """Whoever has left since it ended keeps their place, and has no name."""
        await self.crown(league_id, now_ms())
        off, rows = await self._off(league_id, season), await self.rows(league_id, season)
        scores = {each: row.tenths for each, row in rows.items() if row.played and each not in off}
        absent = await self._leagues.absent(league_id).people()
        people = await self._leagues.people(league_id, [each for each in scores if each not in absent])
        places: dict[int, int] = {}
        return [
            Line(people.get(each, Person(each, "")), places.setdefault(scores[each], place), rows[each])
            for place, each in enumerate(sorted(scores, key=lambda each: (-scores[each], each)), start=1)
        ]

    async def rows(self, league_id: int, season: Season) -> dict[PersonId, SeasonRow]:
        rows = await self.ledger(league_id, season).rows()
        return {PersonId(int(name)): row for name, row in rows.items()}

    async def places(self, league_id: int, season: Season, people: list[PersonId]) -> dict[PersonId, int]:
        return await self.ledger(league_id, season).places(people, await self._off(league_id, season))

    async def played(self, league_id: int) -> list[Season]:
        """Newest first."""
        names = await self._store.redis.smembers(self._key(league_id, "uncrowned"))
        seasons = _named(names.union(await self._store.redis.hkeys(self._key(league_id, "told"))))
        async with self._store.pipeline() as pipeline:
            for season in seasons:
                pipeline.exists(self.ledger(league_id, season).key)
            return list(compress(seasons, await pipeline.execute()))[::-1]

    def struck(self, league_id: int, season: Season) -> Marks:
        """Once it has ended, also those who were not in the group then."""
        return Marks(self._world, league_id, "season", season.name, "struck")

    async def champions(self, league_id: int, now: Millis) -> list[Title]:
        """Newest first."""
        await self.crown(league_id, now)
        key, titles = self._key(league_id, "champions"), []
        for field, raw in sorted((await self._store.redis.hgetall(key)).items(), reverse=True):
            month, game, person_id = field.decode().split(":")
            titles.append((field, Season(month, game), PersonId(int(person_id)), raw))
        people = await self._leagues.people(league_id, [person_id for _, _, person_id, _ in titles])
        if gone := [field for field, _, person_id, _ in titles if person_id not in people]:
            await self._store.redis.hdel(key, *gone)
        return [
            Title(season, people[person_id], self.ledger(league_id, season).decoded(raw))
            for _, season, person_id, raw in titles
            if person_id in people
        ]

    async def untold(self, league_id: int, by: Millis) -> list[Season]:
        """Those that had ended by then, and whose champions the group has not heard of."""
        await self.crown(league_id, by)
        told = await self._store.redis.hgetall(self._key(league_id, "told"))
        return _ended((name for name, is_told in told.items() if not int(is_told)), by)

    async def note_told(self, league_id: int, seasons: Sequence[Season]) -> None:
        await self._store.redis.hset(self._key(league_id, "told"), mapping={s.name: 1 for s in seasons})

    async def export(self, person: Person) -> object:
        """Their titles. Their rows are among the lists."""
        return [
            {"league": league_id, "season": title.season, "form": title.score}
            for league_id in await self._leagues.of(person.id)
            for title in await self.champions(league_id, now_ms())
            if title.person.id == person.id
        ]

    async def erase(self, person: Person) -> None:
        """A season that has ended is crowned first, so that a title does not pass to the runner-up."""
        leagues = await self._leagues.of(person.id)
        for league_id in leagues:
            await self.crown(league_id, now_ms())
        for key in await self._data_index.noted(person.id, LISTS):
            if found := re.search(r"\{league:(-?\d+)\}:season:(.+):(.+):rows$", key):
                await self.ledger(int(found[1]), Season(found[2], found[3])).drop(str(person.id))
        for league_id in leagues:
            await self._leagues.drop(league_id, person.id)
            # Reading the list rids it of those who have no row.
            await self.champions(league_id, now_ms())

    async def crown(self, league_id: int, now: Millis) -> None:
        """Those that have ended. It comes before any change in who is absent, so that they stand."""
        keys = [self._key(league_id, kind) for kind in ("uncrowned", "champions", "told")]
        for season in _ended(await self._store.redis.smembers(keys[0]), now):
            ledger, struck = self.ledger(league_id, season), self.struck(league_id, season)
            for person_id in await ledger.scores(await self._leagues.absent(league_id).people()):
                await struck.add(person_id)
            await self._store.run(
                _CROWN, [*keys, ledger.key, ledger.ranks, struck.key], season.name, lifetimes.PROFILE
            )

    async def _off(self, league_id: int, season: Season) -> set[PersonId]:
        """Those whom its table passes over."""
        marks = [self.struck(league_id, season)]
        if season.month >= month_of(now_ms()):
            marks.append(self._leagues.absent(league_id))
        return set[PersonId]().union(*await asyncio.gather(*(each.people() for each in marks)))

    def ledger(self, league_id: int, season: Season) -> RankedLedger[SeasonRow]:
        return RankedLedger(self._store, league_id, SeasonRow, _rank, "season", season.name)

    def _key(self, league_id: int, kind: str) -> str:
        return self._store.keys.named(f"{{league:{league_id}}}", kind)


def _rank(row: SeasonRow) -> int:
    return row.tenths if row.played else UNRANKED


def _after(game: SeasonScore, ended_at: Millis, before: SeasonRow | None) -> SeasonRow:
    before = before or SeasonRow(since=ended_at)
    return replace(before.plus(game), since=min(before.since, ended_at))


def _named(names: Iterable[bytes]) -> list[Season]:
    return sorted(Season(*name.decode().split(":")) for name in names)


def _ended(names: Iterable[bytes], by: Millis) -> list[Season]:
    return [season for season in _named(names) if season.month < month_of(by)]
