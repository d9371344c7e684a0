"""Reading a table's log from Redis, and appending to it."""

import os
from collections.abc import Callable, Iterable, Sequence

import msgspec
from msgspec.structs import replace

from engine.table.clock import must_be_timed_anew, wake_at
from engine.table.decide import Decided
from engine.table.facts import Millis
from engine.table.fold import fold
from infra.chat.boards import DRAW_BOARD
from infra.clock import now_ms
from infra.config import lifetimes
from infra.monitoring.metrics import TABLES, UNREADABLE_TABLES
from infra.redis.jobs import Jobs
from infra.redis.keys import FORMAT, partition_of
from infra.redis.lanes import JobKind
from infra.redis.store import Store
from infra.table_store.feed import Feed
from infra.table_store.stored_table import Line, OffLog, Receipt, StoredTable

WAKE = JobKind("wake")
"""Due at the table's next moment that matters."""
FollowUps = Callable[[str, Decided, OffLog], Iterable[str]]
"""Given a table's code and a new entry, the jobs that fall due with it, each named by `JobKind.of`."""

_LOST_THE_RACE, _JOBS_ARE_DUE = 0, 2

_encode = msgspec.msgpack.Encoder().encode
_read_line = msgspec.msgpack.Decoder(Line).decode
_read_aside = msgspec.msgpack.Decoder(OffLog).decode


class UnreadableTable(Exception):
    """What Redis holds for a table is damaged, or of a newer format."""


class TableLog:
    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        feed: Feed,
        time_scale: float,
        record_lifetime: Millis,
        follow_ups: Sequence[FollowUps],
    ) -> None:
        self._follow_ups = follow_ups
        self._store = store
        self._jobs = jobs
        self._feed = feed
        self._time_scale = time_scale
        self._record_lifetime = record_lifetime

    async def load(self, code: str, known: StoredTable | None) -> StoredTable | None:
        """The table as it is now. Only what `known` lacks is read."""
        keys = self._store.keys.several_of_table(code, "head", "log")
        position = (known.table.version, known.tag, known.last_line) if known else (0, b"", b"")
        outcome, *found = await self._store.run("load", keys, *position)
        if outcome == b"gone":
            return None
        if outcome == b"same":
            return known
        try:
            stored = _folded(code, known if outcome == b"more" else None, *found)
        except Exception as error:
            UNREADABLE_TABLES.inc()
            raise UnreadableTable(f"table {code}: {error!r}") from error
        return replace(stored, history=known.history + (outcome == b"whole")) if known else stored

    async def tags(self, codes: list[str]) -> list[bytes | None]:
        async with self._store.pipeline() as pipeline:
            for code in codes:
                pipeline.hget(self._store.keys.of_table("head", code), "tag")
            return list(await pipeline.execute())

    async def commit(
        self, code: str, before: StoredTable | None, decided: Decided, aside: OffLog, receipt: Receipt | None
    ) -> StoredTable | None:
        """Store a change, unless the table is no longer `before`."""
        tag = os.urandom(8)
        line = _encode(Line(tag[:4], receipt, decided.entry)) if decided.entry else b""
        now = now_ms()
        wake = wake_at(decided.table, aside.notes, self._time_scale)
        if must_be_timed_anew(decided.table, now):
            wake = now
        ended_at = decided.table.ended_at
        keys = self._store.keys.several_of_table(code, "head", "log", "boards")
        keys.append(self._store.keys.of_partition("jobs", partition_of(code)))
        arguments: list[str | bytes | int] = [
            f"{WAKE.name}:{code}",
            before.table.version if before else 0,
            before.tag if before else b"",
            tag,
            FORMAT,
            line,
            b"" if before and aside is before.aside else _encode(aside),
            "" if wake is None else wake,
            now,
            lifetimes.LIVE_TABLE if ended_at is None else max(1, ended_at + self._record_lifetime - now),
            self._feed.channel(code),
            self._feed.signature,
            self._feed.own_listeners(code),
            DRAW_BOARD.of(code),
            *(job for each in self._follow_ups if line for job in each(code, decided, aside)),
        ]
        outcome = await self._store.run("commit", keys, *arguments)
        if outcome == _LOST_THE_RACE:
            return None
        if before is None or before.table.status != decided.table.status:
            TABLES.labels(decided.table.game.id, decided.table.status).inc()
        self._jobs.expect(code, now if outcome == _JOBS_ARE_DUE else wake)
        if before is None:
            return StoredTable(code, decided.table, aside, tag, line, (receipt,))
        if not line:
            return replace(before, aside=aside, tag=tag)
        return StoredTable(code, decided.table, aside, tag, line, (*before.receipts, receipt), before.history)


def _folded(
    code: str, known: StoredTable | None, format: bytes, tag: bytes, aside: bytes, raw_lines: list[bytes]
) -> StoredTable:
    if int(format) != FORMAT:
        raise ValueError(f"its format is {int(format)}, and this program reads {FORMAT}")
    lines = [_read_line(raw) for raw in raw_lines]
    table = fold((line.entry for line in lines), known.table if known else None)
    receipts = (*(known.receipts if known else ()), *(line.receipt for line in lines))
    last_line = known.last_line if known and not raw_lines else raw_lines[-1]
    return StoredTable(code, table, _read_aside(aside), tag, last_line, receipts)
