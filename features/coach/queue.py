"""How long a review will take: its place among all that wait, at the pace of those made last."""

from statistics import fmean

from engine.game import Seat
from engine.table.clock import DAY, HOUR, SECOND
from engine.table.facts import Millis
from infra.clock import now_ms
from infra.redis.store import Store

FIRST_PACE = SECOND // 4
"""Until a review has been made."""
_PACES_KEPT = 20
LONGEST_WAIT = HOUR
"""A review that was asked for before that is taken to be lost."""


class ReviewQueue:
    """It only estimates. The jobs' lane is what orders the work."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting = store.keys.named("reviews", "waiting")
        """By when each was first asked for."""
        self._made = store.keys.named("reviews", "made")
        """How long each of the last ones held the queue up, by when it ended."""

    async def join(self, code: str, seat: Seat) -> Millis:
        """Gives the wait. Joining again keeps one's place."""
        name, now = f"{code}:{seat}", now_ms()
        async with self._store.pipeline() as pipeline:
            pipeline.zadd(self._waiting, {name: now}, nx=True).pexpire(self._waiting, LONGEST_WAIT)
            *_, asked_at, made = (
                await pipeline.zscore(self._waiting, name).zrevrange(self._made, 0, -1).execute()
            )
        place = await self._store.redis.zcount(self._waiting, now - LONGEST_WAIT, asked_at or now)
        paces = [int(each.split()[0]) for each in made] or [FIRST_PACE]
        return round(max(1, place) * fmean(paces))

    async def leave(self, code: str, seat: Seat, *, was_made: bool) -> None:
        name, now = f"{code}:{seat}", now_ms()
        async with self._store.pipeline() as pipeline:
            pipeline.zscore(self._waiting, name).zrevrange(self._made, 0, 0, withscores=True)
            asked_at, last, _ = await pipeline.zrem(self._waiting, name).execute()
        if not was_made or asked_at is None:
            return
        # Since the last one that any process made, so that several processes make a quicker pace.
        took = max(0, now - int(max([asked_at, *(ended for _, ended in last)])))
        async with self._store.pipeline() as pipeline:
            pipeline.zadd(self._made, {f"{took} {now}": now}).zremrangebyrank(self._made, 0, -_PACES_KEPT - 1)
            await pipeline.pexpire(self._made, DAY).execute()
