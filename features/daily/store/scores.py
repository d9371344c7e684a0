"""Who scored what in a day's deal, and on which days each person played. Noting a game twice is harmless."""

from datetime import UTC, date, datetime, time, timedelta

from engine.games import GAMES
from features.daily.days import DailyScore, rank_of, today
from features.daily.store.deals import KEPT_DAYS
from features.daily.streak import own_day
from features.world import World
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.config import lifetimes
from infra.redis.store import Store
from infra.table_store.origin import FromDailyDeal
from infra.table_store.stored_table import StoredTable

_FIRST_DAY = date(2026, 1, 1)
"""A person's own days are one bit each, from this one on."""


class DailyScores:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._profiles = world.profiles

    async def add(self, stored: StoredTable) -> None:
        origin, table = stored.origin, stored.table
        if not isinstance(origin, FromDailyDeal) or table.result is None:
            return
        [person] = stored.aside.people
        if person == FORGOTTEN or (seat := stored.seat_of(person.id)) is None:
            return
        scores, days = self._scores_key(table.game.id, origin.day), self._days_key(table.game.id, person.id)
        rank = rank_of(table.result.scores[seat], is_out=table.is_out(seat))
        begun = own_day(table.opened_at, (await self._profiles.get(person.id)).time_zone)
        is_noted = await self._store.redis.zscore(scores, person.id) is not None
        async with self._store.pipeline() as pipeline:
            # In another zone by now, the same game would be another day.
            if not is_noted:
                pipeline.setbit(days, (begun - _FIRST_DAY).days, 1)
            pipeline.pexpire(days, lifetimes.PROFILE).zadd(scores, {person.id: rank}, nx=True)
            await pipeline.pexpireat(scores, gone_at(origin.day)).execute()

    async def of(self, game_id: str, day: date, person_id: PersonId) -> DailyScore | None:
        key, redis = self._scores_key(game_id, day), self._store.redis
        if (rank := await redis.zscore(key, person_id)) is None:
            return None
        return DailyScore(int(rank), 1 + await redis.zcount(key, f"({rank}", "+inf"))

    async def finishers(self, game_id: str, day: date) -> int:
        return int(await self._store.redis.zcard(self._scores_key(game_id, day)))

    async def days_played(self, game_id: str, person_id: PersonId) -> set[date]:
        bits = await self._store.redis.get(self._days_key(game_id, person_id)) or b""
        return {
            _FIRST_DAY + timedelta(8 * index + bit)
            for index, byte in enumerate(bits)
            if byte
            for bit in range(8)
            if byte & 0x80 >> bit
        }

    async def export(self, person: Person) -> dict[str, dict[date, int | None]]:
        """For each game, the days played, with the scores that are still kept."""
        found: dict[str, dict[date, int | None]] = {}
        for game_id in GAMES:
            found[game_id] = dict.fromkeys(sorted(await self.days_played(game_id, person.id)))
            for day in kept_days():
                if own := await self.of(game_id, day, person.id):
                    found[game_id][day] = own.score
        return found

    async def erase(self, person: Person) -> None:
        async with self._store.pipeline() as pipeline:
            for game_id in GAMES:
                pipeline.delete(self._days_key(game_id, person.id))
                for day in kept_days():
                    pipeline.zrem(self._scores_key(game_id, day), person.id)
            await pipeline.execute()

    def _scores_key(self, game_id: str, day: date) -> str:
        return day_key(self._store, game_id, day, "scores")

    def _days_key(self, game_id: str, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "days", game_id)


def day_key(store: Store, game_id: str, day: date, kind: str) -> str:
    return store.keys.named("daily", day.isoformat(), game_id, kind)


def gone_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(KEPT_DAYS), time(), UTC)


def kept_days() -> list[date]:
    """From today backwards."""
    return [today() - timedelta(days) for days in range(KEPT_DAYS + 1)]
