"""A group's tables, which of them holds each topic, and who waits for its next game."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from engine.table.clock import MINUTE, WEEK
from features.groups.attention import holds_topic, is_inline
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import now_ms
from infra.config import lifetimes
from infra.monitoring.errors import report
from infra.table_store.log import UnreadableTable
from infra.table_store.stored_table import StoredTable

_MOST_WAITING = 30


class _Waiting(Struct, frozen=True):
    person: Person
    asked_at_table: str


class Listings:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._tables = world.tables
        self._data_index = world.data_index

    async def claim_topic(self, group: Group, code: str, passing: Collection[str] = ()) -> str:
        """Give the topic to this table, unless another holds it. Gives the code of the holder.

        `passing` are tables that the caller has seen, and that are not in its way.
        The holder may not exist yet: its opener is on the way or has died, and anybody may open it.
        One that is still missing after a while has expired, and its code must not be used again.
        """
        key = self._key(group.chat_id, "topic", group.topic or 0)
        holder = await self._store.text(key)
        if holder is None or holder in passing or await self._has_let_go(holder, key):
            holder = await self._store.swap(key, holder, code, WEEK)
        await self.list_table(group, holder)
        return holder

    async def list_table(self, group: Group, code: str) -> None:
        key = self._key(group.chat_id, "tables")
        async with self._store.pipeline() as pipeline:
            await (
                pipeline.zadd(key, {f"{group.topic or 0}:{code}": now_ms()}, nx=True)
                .pexpire(key, lifetimes.PROFILE)
                .execute()
            )

    async def unlist_table(self, group: Group, code: str) -> None:
        await self._store.redis.zrem(self._key(group.chat_id, "tables"), f"{group.topic or 0}:{code}")
        topic = self._key(group.chat_id, "topic", group.topic or 0)
        if await self._store.text(topic) == code:
            await self._store.redis.delete(topic)

    async def live_tables(self, chat_id: int) -> list[tuple[Group, StoredTable]]:
        """In all topics, newest first."""
        key = self._key(chat_id, "tables")
        live = []
        for listing, listed_at in await self._store.redis.zrevrange(key, 0, -1, withscores=True):
            topic, _, code = listing.decode().partition(":")
            try:
                stored = await self._tables.get(code)
            except UnreadableTable as error:
                report("A table cannot be read, and is set aside", error, table=code)
                continue
            if stored is not None and stored.table.is_live:
                live.append((Group(chat_id, int(topic) or None), stored))
            elif stored is not None or listed_at < now_ms() - MINUTE:
                await self._store.redis.zrem(key, listing)
        return live

    async def tables_in(self, group: Group) -> list[StoredTable]:
        """Without topics a group is one stream, which shows its comments and former topics too."""
        live = await self.live_tables(group.chat_id)
        shows_all = group.topic is None and await self._store.text(self._key(group.chat_id, "one_stream"))
        return list({stored.code: stored for place, stored in live if shows_all or place == group}.values())

    async def note_kind(self, chat_id: int, *, is_forum: bool) -> None:
        key = self._key(chat_id, "one_stream")
        await (self._store.redis.delete(key) if is_forum else self._store.redis.set(key, 1, px=WEEK))

    async def wait_for_next_game(self, group: Group, person: Person, code: str) -> bool:
        """False if too many wait already."""
        key = self._waiting_key(group)
        if await self._store.redis.hlen(key) >= _MOST_WAITING:
            return False
        await self._data_index.note_list(person.id, key)
        async with self._store.pipeline() as pipeline:
            pipeline.hset(key, person.id, msgspec.msgpack.encode(_Waiting(person, code)))
            await pipeline.pexpire(key, WEEK).execute()
        return True

    async def waiting_for(self, group: Group, code: str) -> list[Person]:
        """Those who asked at an earlier table."""
        values = await self._store.redis.hvals(self._waiting_key(group))
        waiting = [msgspec.msgpack.decode(value, type=_Waiting) for value in values]
        return [each.person for each in waiting if each.asked_at_table != code]

    async def stop_waiting(self, group: Group, people: list[Person]) -> None:
        await self._store.redis.hdel(self._waiting_key(group), *(person.id for person in people))

    async def _has_let_go(self, code: str, key: str) -> bool:
        try:
            stored = await self._tables.get(code)
        except UnreadableTable:
            return True
        if stored is None:
            return await self._store.age(key, WEEK) > lifetimes.OPENING
        return is_inline(stored) or not holds_topic(stored)

    def _waiting_key(self, group: Group) -> str:
        return self._key(group.chat_id, "waiting", group.topic or 0)

    def _key(self, chat_id: int, *parts: str | int) -> str:
        return self._store.keys.named("group", chat_id, *parts)
