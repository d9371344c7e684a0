"""What has moved or been renamed since a release. A program may go on importing it under its old name."""

import sys
from collections.abc import Sequence
from functools import reduce
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType

MODULES = {
    "bot.delivery.follow_through": "bot.delivery.next_game",
    "bot.handlers.guest_list": "bot.handlers.allowed_chats",
    "bot.opening": "actions.opening",
    "bot.shop_window": "bot.bot_profile",
    "bot.upgrade": "actions.groups",
    "firefrost.serving": "firefrost.server_process",
    "infra.changes": "infra.table_store.changes",
    "infra.conda_forge": "infra.redis.conda_forge",
    "infra.embedded_redis": "infra.redis.embedded",
    "infra.env_file": "infra.config.env_file",
    "infra.errors": "infra.config.errors",
    "infra.feed": "infra.table_store.feed",
    "infra.files": "infra.table_store.downloads",
    "infra.follow_ups": "infra.table_store.follow_ups",
    "infra.footprints": "infra.accounts.data_index",
    "infra.hints": "infra.computers.hints",
    "infra.jobs": "infra.redis.jobs",
    "infra.keys": "infra.redis.keys",
    "infra.lease": "infra.redis.lease",
    "infra.lifetimes": "infra.config.lifetimes",
    "infra.limits": "infra.config.limits",
    "infra.logs": "infra.monitoring.logs",
    "infra.matchmaking": "infra.table_store.matchmaking",
    "infra.metrics": "infra.monitoring.metrics",
    "infra.people": "infra.accounts.people",
    "infra.personal_data": "infra.accounts.personal_data",
    "infra.preferences": "infra.accounts.preferences",
    "infra.presence": "infra.table_store.presence",
    "infra.profiles": "infra.accounts.profiles",
    "infra.reactions": "infra.table_store.reactions",
    "infra.redis_address": "infra.redis.address",
    "infra.redis_clients": "infra.redis.clients",
    "infra.redis_health": "infra.redis.health",
    "infra.seating_index": "infra.table_store.seating_index",
    "infra.series": "infra.table_store.series",
    "infra.setting_values": "infra.config.setting_values",
    "infra.settings": "infra.config.settings",
    "infra.shared_connection": "infra.redis.shared_connection",
    "infra.store": "infra.redis.store",
    "infra.stored_table": "infra.table_store.stored_table",
    "infra.table_cache": "infra.table_store.cache",
    "infra.table_log": "infra.table_store.log",
    "infra.tables": "infra.table_store.tables",
    "infra.thinker": "infra.computers.thinker",
    "infra.thinking_process": "infra.computers.thinking_process",
    "infra.waker": "infra.table_store.waker",
}

NAMES = {
    "bot.delivery.follow_through:inline_table_key": "actions.opening:inline_table_key",
    "bot.opening:MOST_TABLES_IN_A_TOPIC": "actions.topics:MOST_TABLES_IN_A_TOPIC",
    "bot.opening:summon_board": "actions.boards:summon_board",
    "bot.shop_window:update_shop_window": "bot.bot_profile:update_bot_profile",
    "bot.upgrade:follow_upgrade": "actions.groups:follow_to_supergroup",
    "infra.footprints:Footprints": "infra.accounts.data_index:DataIndex",
    "infra.redis_clients:Cluster.patience": "infra.redis.clients:Cluster.time_limit",
    "infra.redis_clients:Server.patience": "infra.redis.clients:Server.time_limit",
    "infra.stored_table:Aside": "infra.table_store.stored_table:OffLog",
    "infra.table_cache:Slot.doubt": "infra.table_store.cache:Slot.check_soon",
}
"""Within those modules."""


class _OldNames(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MODULES else None

    def exec_module(self, module: ModuleType) -> None:
        """The old name gives the very module, so that what a program sets on it takes effect."""
        moved = sys.modules[module.__name__] = import_module(MODULES[module.__name__])
        for old, new in NAMES.items():
            old_module, old_path = old.split(":")
            if old_module == module.__name__:
                *owners, name = old_path.split(".")
                setattr(reduce(getattr, owners, moved), name, resolve_name(new))


def keep_old_names() -> None:
    """Each package that has lost a module calls this."""
    if not any(isinstance(finder, _OldNames) for finder in sys.meta_path):
        # First, or a file that an upgrade left behind would be found instead.
        sys.meta_path.insert(0, _OldNames())
