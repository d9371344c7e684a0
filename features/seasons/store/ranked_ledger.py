"""A ledger of people with a sorted set beside it, so that a reader fetches only the rows that it shows."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic

from msgspec import Struct

from features.seasons.lists import ROWS_SHOWN
from infra.accounts.data_index import DataIndex
from infra.accounts.people import PersonId
from infra.redis.ledger import Ledger, Marker, RowT
from infra.redis.store import Store

_RANK = Path(__file__).with_name("rank.lua")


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

    async def top(self, reader: PersonId | None) -> tuple[list[Ranked[RowT]], int]:
        """The best rows, then the reader's own if it is not among them; and how many there are in all."""
        redis, size = self._store.redis, await self._keep_in_step()
        names = [name.decode() for name in await redis.zrevrange(self.ranks, 0, ROWS_SHOWN - 1)]
        rows = await self.some([*names, str(reader)] if reader else names)
        places = await self._places(rows)
        ranked = [Ranked(PersonId(int(name)), places[name], row) for name, row in rows.items()]
        return sorted(ranked, key=lambda each: each.place), size

    async def places(self, people: list[PersonId]) -> dict[PersonId, int]:
        await self._keep_in_step()
        places = await self._places(await self.some(list(map(str, people))))
        return {PersonId(int(name)): place for name, place in places.items()}

    async def drop(self, *names: str) -> None:
        await super().drop(*names)
        await self._store.redis.zrem(self.ranks, *names)

    async def _places(self, rows: Mapping[str, RowT]) -> dict[str, int]:
        async with self._store.pipeline() as pipeline:
            for row in rows.values():
                pipeline.zcount(self.ranks, f"({self._score(row)}", "+inf")
            return {name: ahead + 1 for name, ahead in zip(rows, await pipeline.execute(), strict=True)}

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
