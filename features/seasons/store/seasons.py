"""A group's seasons: a table for each month and game, and the champions of those that have ended.

No name is kept here. It is the one in the person's row of the league, and a title goes when that row does.
"""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from engine.season import SeasonScore, season_scores
from engine.table.facts import Millis
from engine.table.placing import Placing
from features.seasons.lists import Line, Page, Season, Title, month_of
from features.seasons.store.leagues import Leagues
from features.seasons.store.ranked_ledger import RankedLedger
from features.world import World
from infra.accounts.data_index import LISTS
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.ledger import Marker

_CROWN = Path(__file__).with_name("crown.lua")


class Seasons:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._data_index = world.data_index
        self._leagues = world[Leagues]

    async def add(
        self, league_id: int, season: Season, marker: Marker, results: Sequence[tuple[Person, Placing]]
    ) -> None:
        """A game that comes after its season was crowned has it crowned again."""
        scores = zip(results, season_scores([placing for _, placing in results]), strict=True)
        changes = {person.id: partial(_after, score) for (person, _), score in scores if person != FORGOTTEN}
        await self._ledger(league_id, season).add_people(self._data_index, marker, changes)
        async with self._store.pipeline() as pipeline:
            pipeline.sadd(self._key(league_id, "uncrowned"), season.name)
            for kind in ("uncrowned", "champions", "told"):
                pipeline.pexpire(self._key(league_id, kind), lifetimes.PROFILE)
            await pipeline.execute()

    async def page(self, league_id: int, season: Season, reader: PersonId | None) -> Page[SeasonScore]:
        ranked, size = await self._ledger(league_id, season).top(reader)
        people = await self._leagues.people(league_id, [each.person_id for each in ranked])
        lines = [Line(people[e.person_id], e.place, e.row) for e in ranked if e.person_id in people]
        return Page(lines, size)

    async def places(self, league_id: int, season: Season, people: list[PersonId]) -> dict[PersonId, int]:
        return await self._ledger(league_id, season).places(people)

    async def champions(self, league_id: int, now: Millis) -> list[Title]:
        """Newest first."""
        await self._crown(league_id, now)
        key, titles = self._key(league_id, "champions"), []
        for field, raw in sorted((await self._store.redis.hgetall(key)).items(), reverse=True):
            month, game, person_id = field.decode().split(":")
            titles.append((field, Season(month, game), PersonId(int(person_id)), raw))
        people = await self._leagues.people(league_id, [person_id for _, _, person_id, _ in titles])
        if gone := [field for field, _, person_id, _ in titles if person_id not in people]:
            await self._store.redis.hdel(key, *gone)
        return [
            Title(season, people[person_id], self._ledger(league_id, season).decoded(raw))
            for _, season, person_id, raw in titles
            if person_id in people
        ]

    async def untold(self, league_id: int, by: Millis) -> list[Season]:
        """Those that had ended by then, and whose champions the group has not heard of."""
        await self._crown(league_id, by)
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
            await self._crown(league_id, now_ms())
        for key in await self._data_index.noted(person.id, LISTS):
            if found := re.search(r"\{league:(-?\d+)\}:season:(.+):(.+):rows$", key):
                await self._ledger(int(found[1]), Season(found[2], found[3])).drop(str(person.id))
        for league_id in leagues:
            await self._leagues.drop(league_id, person.id)
            # Reading the list rids it of those who have no row.
            await self.champions(league_id, now_ms())

    async def _crown(self, league_id: int, now: Millis) -> None:
        keys = [self._key(league_id, kind) for kind in ("uncrowned", "champions", "told")]
        for season in _ended(await self._store.redis.smembers(keys[0]), now):
            ledger = self._ledger(league_id, season)
            await self._store.run(_CROWN, [*keys, ledger.key, ledger.ranks], season.name, lifetimes.PROFILE)

    def _ledger(self, league_id: int, season: Season) -> RankedLedger[SeasonScore]:
        return RankedLedger(
            self._store, league_id, SeasonScore, lambda score: score.tenths, "season", season.name
        )

    def _key(self, league_id: int, kind: str) -> str:
        return self._store.keys.named(f"{{league:{league_id}}}", kind)


def _after(game: SeasonScore, before: SeasonScore | None) -> SeasonScore:
    return (before or SeasonScore()) + game


def _ended(names: Iterable[bytes], by: Millis) -> list[Season]:
    seasons = (Season(*name.decode().split(":")) for name in names)
    return sorted(season for season in seasons if season.month < month_of(by))
