"""Everything that the bot and the web app share, wired to one Redis."""

import asyncio
from collections.abc import Mapping

from infra.feed import Feed
from infra.jobs import Handler, Jobs
from infra.limits import Throttle
from infra.matchmaking import Matchmaking
from infra.preferences import Preferences
from infra.presence import Presence
from infra.profiles import Profile
from infra.reactions import Reactions
from infra.seating_index import SeatingIndex
from infra.store import Store
from infra.table_cache import TableCache
from infra.table_log import TableLog
from infra.tables import Tables
from infra.thinker import Thinker
from infra.waker import Waker


class Services:
    def __init__(self, redis_url: str, bot_id: int, time_scale: float = 1.0) -> None:
        self.time_scale = time_scale
        self.store = Store(redis_url, bot_id)
        self.jobs = Jobs(self.store)
        feed = Feed(self.store)
        table_log = TableLog(self.store, self.jobs, feed, time_scale)
        self.cache = TableCache(table_log, feed)
        self.tables = Tables(table_log, self.cache, SeatingIndex(self.store))
        self.matchmaking = Matchmaking(self.store, self.tables)
        self.reactions = Reactions(self.store, self.tables, feed)
        self.throttle = Throttle(time_scale)
        self.thinker = Thinker()
        self.presence = Presence(self.store)
        self.profiles = Preferences(self.store, "person", Profile)

    async def run(self, more_handlers: Mapping[str, Handler]) -> None:
        """Follow the feed and do jobs, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.cache.run())
            tasks.create_task(self.presence.run())
            tasks.create_task(
                self.jobs.run({"wake": Waker(self.tables, self.thinker, self.time_scale), **more_handlers})
            )

    async def close(self) -> None:
        self.thinker.close()
        await self.store.close()
