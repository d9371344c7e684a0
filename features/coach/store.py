"""A seat's review is made by a job, once, and lies beside its table for as long as the table does."""

import asyncio
from typing import Any

import msgspec
import structlog
from msgspec import Struct

from engine.game import Seat
from engine.review import Review
from engine.table.clock import MINUTE, SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.table.record import record_of
from features.coach.making import review_of_record
from features.coach.own_moves import own_moves
from features.coach.queue import LONGEST_WAIT, ReviewQueue
from features.world import World
from infra.accounts.people import pseudonym
from infra.computers.side_process import SideProcess
from infra.monitoring.errors import is_news, report
from infra.redis.jobs import Job
from infra.redis.lanes import JobKind, Lane
from infra.table_store.origin import FromRetry
from infra.table_store.stored_table import Line, StoredTable

log = structlog.get_logger(__name__)

REVIEWS = Lane("reviews", width=1, longest=5 * MINUTE)
MAKE_REVIEW = JobKind("review", REVIEWS)
"""Its subject is the seat."""
AT_ONCE_FOR_A_PERSON = 3
PATIENCE = REVIEWS.longest - MINUTE
"""A job waits behind one of each other partition. It must give up before its lane ends it unheard."""
FAILURE_KEPT = MINUTE
COACH = 2
"""A review by an earlier one is made anew: its moves are not the Hint's, and its sentences have no words."""
_FAILED = b"failed"


class KeptReview(Struct, frozen=True):
    """It names seats, and no person."""

    review: msgspec.Raw
    own_moves: frozenset[int]
    coach: int = 1


class Reviews:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._jobs = world.jobs
        self._tables = world.tables
        self._queue = ReviewQueue(world.store)
        self._process = SideProcess(niceness=15)
        world.closing.callback(self._process.close)
        self.effort = 1.0

    async def ask(
        self, stored: StoredTable, seat: Seat
    ) -> tuple[Review[Any], frozenset[int]] | Refusal | Millis:
        """The review, and the moves that the seat's owner answers for. While it is being made, the wait."""
        key = self._key(stored.code, seat)
        if (found := await self._store.redis.get(key)) == _FAILED:
            # Told once, so that asking again is another try.
            await self._store.redis.delete(key)
            return Refusal("unavailable", "review")
        if kept := _current(found):
            moves = stored.table.game.move_type
            return msgspec.json.decode(kept.review, type=Review[moves]), kept.own_moves  # type: ignore[valid-type]
        if not await self._take_place(stored, seat):
            if is_news(line := "A review was refused: one person asks for too many"):
                log.warning(line)
            return Refusal("rate_limited", "reviews")
        wait = await self._queue.join(stored.code, seat)
        await self._jobs.schedule(MAKE_REVIEW, stored.code, seat)
        return wait

    async def make(self, job: Job) -> Millis | None:
        seat, redis = int(job.subject), self._store.redis
        if (stored := await self._tables.get(job.code)) is None:
            await self._queue.leave(job.code, seat, was_made=False)
            return None
        found = await redis.get(key := self._key(job.code, seat))
        if is_needed := found != _FAILED and not _current(found):
            log_key = self._store.keys.of_table("log", job.code)
            made = await self._made(stored, seat, await redis.lrange(log_key, 0, -1))
            lifetime = FAILURE_KEPT if made == _FAILED else await redis.pttl(log_key)
            await redis.set(key, made, px=max(1, lifetime))
        await self._queue.leave(job.code, seat, was_made=is_needed)
        for place in self._places(stored, seat):
            if await self._store.text(place) == job.code:
                await redis.delete(place)
        return None

    async def _made(self, stored: StoredTable, seat: Seat, lines: list[bytes]) -> bytes:
        try:
            record = msgspec.json.encode(record_of(stored.table, [""] * len(stored.table.players)))
            async with asyncio.timeout(PATIENCE / SECOND):
                review = await self._process.run(review_of_record, record, seat, self.effort)
            own = own_moves((msgspec.msgpack.decode(line, type=Line).entry for line in lines), seat)
        except Exception as error:
            report("A review was not made", error, table=stored.code)
            return _FAILED
        # What came before a retry's first move belongs to the game that it repeats.
        first = stored.origin.move if isinstance(stored.origin, FromRetry) else 0
        own_since = frozenset(move for move in own if move >= first)
        return msgspec.json.encode(KeptReview(msgspec.Raw(review), own_since, COACH))

    async def _take_place(self, stored: StoredTable, seat: Seat) -> bool:
        """A person has a few places in the queue. Asking again for the same table takes no other."""
        places = self._places(stored, seat)
        if stored.code in [await self._store.text(place) for place in places]:
            return True
        for place in places:
            if await self._store.swap(place, None, stored.code, LONGEST_WAIT) == stored.code:
                return True
        return False

    def _places(self, stored: StoredTable, seat: Seat) -> list[str]:
        person = stored.person_at(seat)
        assert person is not None, "a computer asks for no review"
        asker = pseudonym("reviews", person.id)
        return [self._store.keys.named("reviewing", asker, place) for place in range(AT_ONCE_FOR_A_PERSON)]

    def _key(self, code: str, seat: Seat) -> str:
        return self._store.keys.of_table(f"review:{seat}", code)


def _current(found: bytes | None) -> KeptReview | None:
    kept = None if found is None else msgspec.json.decode(found, type=KeptReview)
    return kept if kept and kept.coach == COACH else None
