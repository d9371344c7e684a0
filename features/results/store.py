"""A person's results in each game."""

import asyncio
from collections.abc import Sequence
from itertools import combinations

from engine.table.clock import DAY
from engine.table.facts import Millis
from features.results.career import Career, PastGame
from features.results.ratings import Shift
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.redis.ledger import Ledger, Marker

_MEETINGS_COUNT_FOR = 30 * DAY
_MOST_MEETINGS = 500


class Statistics:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def of(self, person_id: PersonId) -> dict[str, Career]:
        """By game."""
        return await self._ledger(person_id).rows()

    async def add(self, person_id: PersonId, marker: Marker, game: PastGame, shift: Shift | None) -> None:
        await self._ledger(person_id).add(
            marker, {game.game: lambda career: (career or Career()).after(game, shift)}
        )

    async def meetings(
        self, people: Sequence[PersonId], game_id: str, code: str, ended_at: Millis
    ) -> list[int]:
        """For each pair of them, how many rated games they have lately played together, up to this one."""
        until = ended_at + _MEETINGS_COUNT_FOR

        async def games_of(person_id: PersonId) -> set[bytes]:
            # Under a hash, so that deleting one's data does not make a new rival of one.
            key = self._store.keys.named("rated", game_id, pseudonym("rated", person_id))
            await self._store.run("note", [key], code, ended_at, until)
            [codes] = await self._store.ask(
                ("ZREVRANGEBYSCORE", key, until, "-inf", "LIMIT", 0, _MOST_MEETINGS)
            )
            return {*codes, code.encode()}

        games = await asyncio.gather(*map(games_of, people))
        return [len(ours & theirs) for ours, theirs in combinations(games, 2)]

    async def export(self, person: Person) -> dict[str, Career]:
        return await self.of(person.id)

    async def erase(self, person: Person) -> None:
        await self._ledger(person.id).erase()

    def _ledger(self, person_id: PersonId) -> Ledger[Career]:
        return Ledger(self._store, "statistics", person_id, Career)
