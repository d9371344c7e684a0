"""Everything that the bot and the web app share, wired to one Redis."""

import asyncio
from collections.abc import Mapping

from engine.game import RuleSet
from engine.table.clock import DAY
from infra import lifetimes
from infra.chat.boards import Boards
from infra.chat.groups import Groups
from infra.feed import Feed
from infra.footprints import Footprints
from infra.jobs import Handler, Jobs
from infra.limits import Throttle
from infra.matchmaking import Matchmaking
from infra.personal_data import PersonalData
from infra.presence import Presence
from infra.profiles import Profiles
from infra.reactions import Reactions
from infra.results.leagues import Leagues
from infra.results.settler import Settler
from infra.results.statistics import Statistics
from infra.seating_index import SeatingIndex
from infra.store import Store
from infra.table_cache import TableCache
from infra.table_log import TableLog
from infra.tables import Tables
from infra.thinker import Thinker
from infra.waker import Waker


class Services:
    def __init__(
        self,
        redis_url: str,
        bot_id: int,
        time_scale: float = 1.0,
        record_days: int = lifetimes.DEFAULT_RECORD_DAYS,
        rule_set: RuleSet = "rulebook",
    ) -> None:
        self.rule_set = rule_set
        self.record_days = record_days
        self.time_scale = time_scale
        self.store = Store(redis_url, bot_id)
        self.jobs = Jobs(self.store)
        feed = Feed(self.store)
        table_log = TableLog(self.store, self.jobs, feed, time_scale, record_days * DAY)
        self.cache = TableCache(table_log, feed)
        footprints = Footprints(self.store, record_days * DAY)
        seating = SeatingIndex(self.store, footprints)
        self.tables = Tables(table_log, self.cache, seating)
        self.boards = Boards(self.store, self.jobs, footprints)
        self.groups = Groups(self.store, self.tables, footprints)
        self.matchmaking = Matchmaking(self.store, self.tables)
        self.reactions = Reactions(self.store, self.tables, feed)
        self.throttle = Throttle(time_scale)
        self.thinker = Thinker()
        self.presence = Presence(self.store)
        self.profiles = Profiles(self.store)
        self.statistics = Statistics(self.store)
        self.leagues = Leagues(self.store, footprints)
        self.personal_data = PersonalData(
            self.store, self.tables, self.boards, self.profiles, self.statistics, seating, footprints
        )
        self.handlers: dict[str, Handler] = {
            "wake": Waker(self.tables, self.thinker, time_scale),
            "settle": Settler(self.store, self.tables, self.statistics, self.leagues, self.personal_data),
        }

    async def run(self, more_handlers: Mapping[str, Handler]) -> None:
        """Follow the feed and do jobs, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.cache.run())
            tasks.create_task(self.presence.run())
            tasks.create_task(self.jobs.run({**self.handlers, **more_handlers}))

    async def close(self) -> None:
        self.thinker.close()
        await self.store.close()
