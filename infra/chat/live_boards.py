"""A group's edits are few: which games get a board there, and which board is edited next."""

import msgspec
from msgspec import Struct

from engine.table.clock import DAY, MINUTE, SECOND
from engine.table.facts import Millis
from infra.chat.places import Group
from infra.clock import now_ms
from infra.redis.store import Store

LIVE_BOARDS = 2
"""In all of a group's topics. Two get an edit every 7 s each; three would lag by half of a 20 s turn."""
_LATE_AFTER = SECOND


class Waiter(Struct, frozen=True, array_like=True):
    since: Millis
    asks_at: Millis


class Crowd(Struct, frozen=True):
    holders: list[str | None] = []
    """The table that took each slot last."""
    queue: dict[str, Waiter] = {}
    """The boards that wait for the budget, by table. One that has not come back in time is left out."""


class LiveBoards:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def crowd(self, group: Group) -> Crowd:
        slots = [("GET", self._key(group, "board", slot)) for slot in range(LIVE_BOARDS)]
        queue, *holders = await self._store.ask(("HGETALL", self._key(group, "queue")), *slots)
        waiters = {code.decode(): msgspec.msgpack.decode(each, type=Waiter) for code, each in queue.items()}
        return Crowd(
            [code and code.decode() for code in holders],
            {code: each for code, each in waiters.items() if now_ms() < each.asks_at + _LATE_AFTER},
        )

    async def take(self, group: Group, slot: int, holder: str | None, code: str) -> bool:
        """False if another has taken it from `holder` first."""
        return await self._store.swap(self._key(group, "board", slot), holder, code, DAY) == code

    async def wait(self, group: Group, code: str, waiter: Waiter) -> None:
        key = self._key(group, "queue")
        async with self._store.pipeline() as pipeline:
            await pipeline.hset(key, code, msgspec.msgpack.encode(waiter)).pexpire(key, MINUTE).execute()

    async def leave_queue(self, group: Group, code: str) -> None:
        await self._store.redis.hdel(self._key(group, "queue"), code)

    def _key(self, group: Group, *parts: str | int) -> str:
        return self._store.keys.named("group", group.chat_id, *parts)
