"""Each day's counts, and whether the owner wants a digest. Days are counted from 1970, in UTC."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from pathlib import Path

from msgspec import Struct

from engine.table.clock import DAY
from engine.table.facts import Millis
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.clock import now_ms
from infra.config import lifetimes
from infra.table_store.ending import TableEnded

LONGEST_PERIOD = 30
"""In days."""
_COUNT = Path(__file__).with_name("count.lua")
_PARTITION = 0
"""One script touches all of these keys."""


class DayCounts(Struct, frozen=True):
    endings: Counter[tuple[str, str]]
    """Tables, by door and ending."""
    people: Counter[int | None]
    """By how many days before they last played, up to the longest period. None if they never had."""
    groups: Counter[int | None]


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


class Counts:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def add(
        self, ended: TableEnded, door: str, ending: str, people: Collection[PersonId], league: int | None
    ) -> bool:
        """False if that table has been counted already."""
        now = now_ms()
        played = [("people", each) for each in people] + ([] if league is None else [("groups", league)])
        keys = [self._key("day", now // DAY), self._key("counted", ended.stored.code)]
        is_first = await self._store.run(
            _COUNT,
            [*keys, *(self._last_day_key(each) for _, each in played)],
            now // DAY,
            LONGEST_PERIOD,
            lifetimes.DAILY_COUNTS,
            max(1, ended.kept_until - now),
            lifetimes.PROFILE,
            f"{door}:{ending}",
            *(kind for kind, _ in played),
        )
        return bool(is_first)

    async def on_days(self, days: Iterable[int]) -> list[DayCounts]:
        found = await asyncio.gather(*(self._store.redis.hgetall(self._key("day", day)) for day in days))
        return list(map(_day_counts, found))

    async def export(self, person: Person) -> date | None:
        day = await self._store.text(self._last_day_key(person.id))
        return None if day is None else date_of(int(day))

    async def erase(self, person: Person) -> None:
        """The counts stand, and at their next game they are somebody new."""
        await self._store.redis.delete(self._last_day_key(person.id))

    def _last_day_key(self, person_or_league: int) -> str:
        return self._key("last", pseudonym("status", person_or_league))

    def _key(self, kind: str, name: str | int) -> str:
        return self._store.keys.of_partition(f"status:{kind}:{name}", _PARTITION)


def _day_counts(fields: dict[bytes, bytes]) -> DayCounts:
    day = DayCounts(Counter(), Counter(), Counter())
    by_gap = {"people": day.people, "groups": day.groups}
    for field, count in fields.items():
        kind, _, detail = field.decode().partition(":")
        if kind in by_gap:
            by_gap[kind][None if detail == "new" else int(detail)] = int(count)
        else:
            day.endings[kind, detail] = int(count)
    return day


class DigestRequest:
    """It is the server's, and goes to whoever `OWNER_ID` names that week."""

    def __init__(self, world: World) -> None:
        self._store = world.store
        self._key = world.store.keys.named("digest")

    async def made_at(self) -> Millis | None:
        text = await self._store.used_text(self._key, lifetimes.PROFILE)
        return None if text is None else int(text)

    async def make(self) -> None:
        await self._store.redis.set(self._key, now_ms(), px=lifetimes.PROFILE, nx=True)

    async def withdraw(self) -> None:
        await self._store.redis.delete(self._key)
