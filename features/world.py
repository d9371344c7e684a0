"""What every action works with: the mechanisms, on one Redis, with the features wired to them."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeVar

from engine.game import RuleSet
from engine.table.clock import DAY
from features.feature import Feature
from features.port import Telegram
from infra.accounts.data_index import TABLES, DataIndex
from infra.accounts.personal_data import PersonalData
from infra.accounts.preferences import Preferences
from infra.accounts.profiles import Profile
from infra.chat.boards import DRAW_BOARD, Boards, DrawnBoard
from infra.chat.groups import Groups
from infra.computers.thinker import Thinker
from infra.config import lifetimes
from infra.config.limits import Throttle
from infra.events import HEAR_AGAIN, Events
from infra.maintenance import Maintenance
from infra.monitoring.faults import Faults
from infra.redis.jobs import Handler, Jobs
from infra.redis.lanes import JobKind
from infra.redis.rewriting import REWRITE, rewrite
from infra.redis.store import Store
from infra.table_store.cache import TableCache
from infra.table_store.feed import Feed
from infra.table_store.log import TableLog
from infra.table_store.presence import Presence
from infra.table_store.seating_index import SeatingIndex
from infra.table_store.settler import SETTLE, Settler, settling
from infra.table_store.tables import Tables

PartT = TypeVar("PartT")


class World:
    """A door hands it to actions. It may read the mechanisms, and never writes to them itself."""

    def __init__(
        self,
        store: Store,
        telegram: Telegram,
        features: Sequence[Feature],
        time_scale: float = 1.0,
        record_days: int = lifetimes.DEFAULT_RECORD_DAYS,
        rule_set: RuleSet = "rulebook",
    ) -> None:
        self.store = store
        self.telegram = telegram
        self.time_scale = time_scale
        self.record_days = record_days
        self.rule_set = rule_set
        self.features = features
        self.closing = ExitStack()
        self._parts: dict[object, Any] = {}

        self.jobs = Jobs(store)
        self.feed = Feed(store)
        self.data_index = DataIndex(store, record_days * DAY)
        self.events = Events(store, self.jobs, self.data_index)
        self.throttle = Throttle(time_scale)
        self.thinker = Thinker()
        self.presence = Presence(store)
        self.profiles = Preferences(store, "person", Profile)
        self.groups = Groups(store)
        self.maintenance = Maintenance(store)
        self.faults = Faults(store)

        follow_ups = [settling, *filter(None, (feature.follow_ups for feature in features))]
        table_log = TableLog(store, self.jobs, self.feed, time_scale, record_days * DAY, follow_ups)
        seating = SeatingIndex(store, self.data_index)
        self.cache = TableCache(table_log, self.feed)
        self.tables = Tables(table_log, self.cache, seating, self.profiles, self.maintenance)
        self.boards = Boards(store, self.jobs, self.data_index, DRAW_BOARD, TABLES, DrawnBoard)
        self.personal_data = PersonalData(
            store, self.jobs, self.tables, self.boards, self.profiles, seating, self.data_index
        )
        self.settler = Settler(store, self.jobs, self.events, self.tables, self.personal_data)

        self.handlers: dict[JobKind, Handler] = {
            SETTLE: self.settler,
            HEAR_AGAIN: self.events.hear_again,
            REWRITE: partial(rewrite, store),
        }
        for feature in features:
            self._adopt(feature)

    def __getitem__(self, part: Callable[["World"], PartT]) -> PartT:
        """A feature's store, made when it is first asked for."""
        if part not in self._parts:
            self._parts[part] = part(self)
        found: PartT = self._parts[part]
        return found

    async def run(self, more_handlers: Mapping[JobKind, Handler]) -> None:
        """Follow the feed and do jobs, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.faults.run())
            tasks.create_task(self.cache.run())
            tasks.create_task(self.presence.run())
            tasks.create_task(self.store.keys_in_use.run())
            tasks.create_task(self.jobs.run({**self.handlers, **more_handlers}))

    async def close(self) -> None:
        self.closing.close()
        await self.store.close()

    def _adopt(self, feature: Feature) -> None:
        for kind, handler in feature.jobs.items():
            self.handlers[kind] = partial(handler, self)
        if feature.gate is not None:
            self.tables.gates.append(partial(feature.gate, self))
        if feature.naming is not None:
            self.tables.namings.append(partial(feature.naming, self))
        for each in feature.hears:
            self.events.listen(each.event, partial(each.listener, self), feature.name)
        for heading, part in feature.personal_data.items():
            self.personal_data.stores[heading] = self[part]
