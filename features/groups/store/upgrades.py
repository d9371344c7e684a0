"""What tells an upgraded group from a new one: the news that we were added is the same for both."""

from engine.table.clock import DAY
from features.world import World
from infra.accounts.people import pseudonym
from infra.clock import now_ms
from infra.config import lifetimes

_MOST_OF_ONE_TITLE = 5
_NEWS_WAITS = DAY
_CARRIED_OVER, _REMOVED = "carried over", "removed"


class Upgrades:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def note_basic_group(self, chat_id: int, title: str) -> None:
        key = self._title_key(title)
        await self._store.ask(
            ("ZADD", key, now_ms(), chat_id),
            ("ZREMRANGEBYRANK", key, 0, -_MOST_OF_ONE_TITLE - 1),
            ("PEXPIRE", key, lifetimes.PROFILE),
        )

    async def basic_groups(self, title: str) -> list[int]:
        """Those of that title that we heard from last."""
        [ids] = await self._store.ask(("ZRANGE", self._title_key(title), 0, -1))
        return [int(each) for each in reversed(ids)]

    async def note_upgrade(self, old_id: int, new_id: int) -> None:
        if await self._store.text(self._news_key(old_id)) != _REMOVED:
            await self._store.redis.set(self._news_key(new_id), _CARRIED_OVER, px=_NEWS_WAITS)

    async def was_carried_over(self, new_id: int) -> bool:
        return await self._store.text(self._news_key(new_id)) == _CARRIED_OVER

    async def note_removed(self, chat_id: int) -> None:
        await self._store.redis.set(self._news_key(chat_id), _REMOVED, px=lifetimes.PROFILE)

    async def note_reached(self, chat_id: int) -> None:
        await self._store.redis.delete(self._news_key(chat_id))

    def _title_key(self, title: str) -> str:
        # A title may name people.
        return self._store.keys.named("basic_groups", pseudonym(title, 0))

    def _news_key(self, chat_id: int) -> str:
        return self._store.keys.named("group", chat_id, "news_of_us")
