"""A hash in Redis to which each game is added exactly once, however often it is tried."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from engine.table.facts import Millis
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.keys import FORMAT
from infra.redis.store import Store

RowT = TypeVar("RowT", bound=Struct)

ROWS_AT_ONCE = 500


class Marker(Struct, frozen=True):
    """Says that a game has been counted."""

    code: str
    until: Millis
    """By then its table is gone, so nobody can try to count it again."""


class Ledger(Generic[RowT]):
    def __init__(self, store: Store, kind: str, owner: int, row_type: type[RowT], *parts: str) -> None:
        self._store = store
        self._row_type = row_type
        self.key = store.keys.named(f"{{{kind}:{owner}}}", *parts, "rows")
        self._markers = store.keys.named(f"{{{kind}:{owner}}}", *parts, "counted")
        self._keys = [self.key, self._markers]

    async def rows(self) -> dict[str, RowT]:
        return {name.decode(): self.decoded(raw) async for name, raw in self._fields()}

    async def some(self, names: Sequence[str]) -> dict[str, RowT]:
        found = await self._store.redis.hmget(self.key, names) if names else []
        return {name: self.decoded(raw) for name, raw in zip(names, found, strict=True) if raw}

    async def add(self, marker: Marker, changes: Mapping[str, Callable[[RowT | None], RowT | None]]) -> None:
        """Change these rows, all or none. Whoever loses a race reads them again. None leaves a row alone."""
        is_done = not changes
        while not is_done:
            fields: list[str | bytes | int] = []
            for name, raw in zip(
                changes, await self._store.redis.hmget(self.key, list(changes)), strict=True
            ):
                if (row := changes[name](self.decoded(raw) if raw else None)) is not None:
                    fields += [name, raw or b"", *self._written(row)]
            is_done = await self._store.run(
                "count_once",
                self._keys,
                marker.code,
                now_ms(),
                marker.until,
                lifetimes.PROFILE,
                *fields,
            )

    async def amend(self, name: str, change: Callable[[RowT], RowT]) -> None:
        """Change a row if it is there, and unless a game is added to it meanwhile."""
        if raw := await self._store.redis.hget(self.key, name):
            row = self.decoded(raw)
            if (changed := change(row)) != row:
                await self._store.run(
                    "amend", [self.key], name, raw, msgspec.msgpack.encode((FORMAT, changed))
                )

    async def drop(self, *names: str) -> None:
        await self._store.redis.hdel(self.key, *names)

    async def erase(self) -> None:
        await self._store.redis.delete(*self._keys)

    async def _fields(self) -> AsyncIterator[tuple[bytes, bytes]]:
        """With pauses, so that going through a large league holds nobody up."""
        for count, field in enumerate((await self._store.redis.hgetall(self.key)).items(), start=1):
            yield field
            if count % ROWS_AT_ONCE == 0:
                await asyncio.sleep(0)

    def _written(self, row: RowT) -> list[bytes | int]:
        return [msgspec.msgpack.encode((FORMAT, row))]

    def decoded(self, raw: bytes) -> RowT:
        format, row = msgspec.msgpack.decode(raw)
        if format != FORMAT:
            raise ValueError(f"a result's format is {format}, and this program reads {FORMAT}")
        return msgspec.convert(row, self._row_type)
