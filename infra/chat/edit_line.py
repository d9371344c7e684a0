"""A group's edits are few, so the messages that wait for one stand in line."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.table.clock import MINUTE, SECOND, is_from_wrong_clock
from engine.table.facts import Millis
from infra.chat.places import Group
from infra.clock import now_ms
from infra.redis.store import Store

_LATE_AFTER = SECOND


class Waiter(Struct, frozen=True, array_like=True):
    since: Millis
    asks_at: Millis
    noted_at: Millis = 0


class EditLine:
    def __init__(self, store: Store, group: Group) -> None:
        self._store = store
        self._key = store.keys.named("group", group.chat_id, "queue")

    async def waiters(self) -> dict[str, Waiter]:
        """By their code. One that has not come back in time is left out."""
        found = await self._store.redis.hgetall(self._key)
        waiters = {code.decode(): msgspec.msgpack.decode(each, type=Waiter) for code, each in found.items()}
        now = now_ms()
        return {
            code: each
            for code, each in waiters.items()
            if now < each.asks_at + _LATE_AFTER and not is_from_wrong_clock(each.noted_at, now)
        }

    async def wait(self, code: str, waiter: Waiter) -> None:
        async with self._store.pipeline() as pipeline:
            await (
                pipeline.hset(self._key, code, msgspec.msgpack.encode(replace(waiter, noted_at=now_ms())))
                .pexpire(self._key, MINUTE)
                .execute()
            )

    async def leave(self, code: str) -> None:
        await self._store.redis.hdel(self._key, code)
