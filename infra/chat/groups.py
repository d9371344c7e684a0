"""What we remember about a group: its settings, its tables, and who waits for its next game."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from engine.game import OptionValue
from engine.table.clock import DAY, MINUTE, WEEK, is_slow
from infra.accounts.data_index import DataIndex
from infra.accounts.people import Person
from infra.accounts.preferences import Preferences
from infra.chat.live_boards import LiveBoards
from infra.chat.places import Group
from infra.chat.splits import Splits
from infra.clock import now_ms
from infra.config import lifetimes
from infra.monitoring.errors import report
from infra.redis.store import Store
from infra.table_store.log import UnreadableTable
from infra.table_store.origin import FromInlineMessage
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Tables

_MOST_WAITING = 30
_IDLE_AFTER = 3 * MINUTE


class GroupSettings(Struct, frozen=True):
    language: str | None = None
    admins_open: bool = False
    """Only admins may open a table."""
    mentions: bool = True
    game: str | None = None
    options: dict[str, dict[str, OptionValue]] = {}
    turn_seconds: int | None = None
    league: int | None = None
    """Its id before it became a supergroup, under which its league goes on."""
    upgraded_to: int | None = None
    """The id of the supergroup that it became."""
    talk: bool = True
    """Boards show the players' set phrases."""
    pictures: bool = True
    """A game's result comes with one."""


class _Waiting(Struct, frozen=True):
    person: Person
    asked_at_table: str


class Groups:
    def __init__(self, store: Store, tables: Tables, data_index: DataIndex) -> None:
        self._store = store
        self._tables = tables
        self._data_index = data_index
        self.settings = Preferences(store, "group", GroupSettings)
        self.live_boards = LiveBoards(store)
        self.splits = Splits(store)

    async def league_of(self, chat_id: int) -> int:
        return (await self.settings.get(chat_id)).league or chat_id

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

    async def note_comments(self, group: Group) -> None:
        await self._store.redis.set(self._comments_key(group), 1, px=lifetimes.LIVE_TABLE)

    async def is_comments(self, group: Group) -> bool:
        """Whether its `topic` is a channel's post."""
        return group.topic is not None and await self._store.text(self._comments_key(group)) is not None

    async def saw_message(self, chat_id: int, message_id: int) -> None:
        await self._store.redis.set(self._key(chat_id, "latest"), message_id, px=DAY)

    async def latest_message(self, chat_id: int) -> int:
        return int(await self._store.redis.get(self._key(chat_id, "latest")) or 0)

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

    def _comments_key(self, group: Group) -> str:
        return self._key(group.chat_id, "comments", group.topic or 0)

    def _waiting_key(self, group: Group) -> str:
        return self._key(group.chat_id, "waiting", group.topic or 0)

    def _key(self, chat_id: int, *parts: str | int) -> str:
        return self._store.keys.named("group", chat_id, *parts)


def is_inline(stored: StoredTable) -> bool:
    """Such a table is posted without asking us, so it neither waits for a topic nor keeps others from it."""
    return isinstance(stored.origin, FromInlineMessage)


def holds_topic(stored: StoredTable) -> bool:
    """Whether it takes its people's attention. A game that is slow, or that nobody is playing, does not."""
    table = stored.table
    if table.status != "playing":
        return table.status == "lobby"
    if table.pause is not None:
        return table.pause.until is not None
    return not is_slow(table) and (table.deadline is not None or now_ms() - table.changed_at < _IDLE_AFTER)
