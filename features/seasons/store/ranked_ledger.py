"""A ledger of people with a sorted set beside it, so that a reader fetches only the rows that it shows."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Generic

from msgspec import Struct

from features.seasons.lists import ROWS_SHOWN
from infra.accounts.data_index import DataIndex
from infra.accounts.people import PersonId
from infra.redis.ledger import Ledger, Marker, RowT
from infra.redis.store import Store

_RANK = Path(__file__).with_name("rank.lua")
UNRANKED = -(2**52)
"""The score of a row whose games have all been struck."""


class Ranked(Struct, Generic[RowT], frozen=True):
    person_id: PersonId
    place: int
    """From 1. Equals share one."""
    row: RowT


class RankedLedger(Ledger[RowT]):
    def __init__(
        self,
        store: Store,
        league_id: int,
        row_type: type[RowT],
        score: Callable[[RowT], int],
        *parts: str,
    ) -> None:
        super().__init__(store, "league", league_id, row_type, *parts)
        self._score = score
        self.ranks = store.keys.named(f"{{league:{league_id}}}", *parts, "ranks")
        self._keys.append(self.ranks)

    async def add_people(
        self, data_index: DataIndex, marker: Marker, changes: Mapping[PersonId, Callable[[RowT | None], RowT]]
    ) -> None:
        for person_id in changes:
            await data_index.note_list(person_id, self.key)
        await self.add(marker, {str(person_id): change for person_id, change in changes.items()})
        # A deletion in between took the note. The settler repeats that deletion, which must find the row.
        for person_id in changes:
            await data_index.note_list(person_id, self.key)

    async def top(
        self, reader: PersonId | None, without: Collection[PersonId]
    ) -> tuple[list[Ranked[RowT]], int]:
        """The best rows, then the reader's own if it is not among them; and how many there are in all."""
        size, passed_over = await self._keep_in_step(), await self._passed_over(without)
        best = await self._store.redis.zrevrange(self.ranks, 0, ROWS_SHOWN + len(passed_over) - 1)
        people = [each for each in (PersonId(int(name)) for name in best) if each not in passed_over]
        ranked = await self._ranked([*people[:ROWS_SHOWN], *filter(None, [reader])], passed_over)
        return ranked, size - len(passed_over)

    async def places(self, people: list[PersonId], without: Collection[PersonId]) -> dict[PersonId, int]:
        await self._keep_in_step()
        return {
            each.person_id: each.place
            for each in await self._ranked(people, await self._passed_over(without))
        }

    async def scores(self, people: Collection[PersonId]) -> dict[PersonId, float]:
        """Of those of them who are ranked."""
        async with self._store.pipeline() as pipeline:
            for person_id in people:
                pipeline.zscore(self.ranks, person_id)
            found = zip(people, await pipeline.execute(), strict=True)
        return {person_id: score for person_id, score in found if score is not None}

    async def drop(self, *names: str) -> None:
        await super().drop(*names)
        await self._store.redis.zrem(self.ranks, *names)

    async def _passed_over(self, without: Collection[PersonId]) -> dict[PersonId, float]:
        empty = await self._store.redis.zrangebyscore(self.ranks, "-inf", UNRANKED)
        return await self.scores(without) | {PersonId(int(name)): UNRANKED for name in empty}

    async def _ranked(
        self, people: list[PersonId], passed_over: Mapping[PersonId, float]
    ) -> list[Ranked[RowT]]:
        rows = await self.some([str(each) for each in people if each not in passed_over])
        scores = list(map(self._score, rows.values()))
        async with self._store.pipeline() as pipeline:
            for score in scores:
                pipeline.zcount(self.ranks, f"({score}", "+inf")
            counts = await pipeline.execute()
        ranked = [
            Ranked(PersonId(int(name)), 1 + ahead - sum(other > score for other in passed_over.values()), row)
            for (name, row), score, ahead in zip(rows.items(), scores, counts, strict=True)
        ]
        return sorted(ranked, key=lambda each: each.place)

    async def _keep_in_step(self) -> int:
        """Gives the number of rows. A league from before seasons has no sorted set, and gets one here."""
        async with self._store.pipeline() as pipeline:
            size, ranked = await pipeline.hlen(self.key).zcard(self.ranks).execute()
        is_in_step = size == ranked
        while not is_in_step:
            scored: list[bytes | int] = []
            async for name, raw in self._fields():
                scored += name, raw, self._score(self.decoded(raw))
            is_in_step = await self._store.run(_RANK, [self.key, self.ranks], *scored)
        return int(size)

    def _written(self, row: RowT) -> list[bytes | int]:
        return [*super()._written(row), self._score(row)]
