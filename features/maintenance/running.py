"""What is being played at this moment, and so would be interrupted by a stop."""

from msgspec import Struct

from engine.table.clock import SECOND, SLOW_PACE
from engine.table.facts import Millis
from features.groups.attention import holds_topic
from features.tables.queue import is_gathering
from features.world import World
from infra.clock import now_ms
from infra.config import lifetimes
from infra.table_store.log import WAKE
from infra.table_store.stored_table import StoredTable

_LONGEST_QUICK_TURN = 2 * SLOW_PACE * SECOND
"""A newcomer's first turns are twice as long."""


class Running(Struct, frozen=True):
    games: int
    waiting: int
    """Lobbies, and games that are slow or deserted. Nobody need wait for these."""
    contests: int
    """Those that are under way, and will open more tables."""
    next_contest_at: Millis | None

    @property
    def is_quiet(self) -> bool:
        return not self.games and not self.contests


async def running(world: World) -> Running:
    """Every live table has a job that will wake it, so no list of them need be kept."""
    codes = list(await world.jobs.codes(WAKE))
    games, live = 0, len(codes)
    for code in await _changed_lately(world, codes):
        stored = await world.tables.get_if_readable(code)
        if stored is None or not stored.table.is_live:
            live -= 1
        elif _is_being_played(stored):
            games += 1
    starts = [
        moment
        for feature in world.features
        if feature.promised_starts is not None
        for moment in await feature.promised_starts(world)
    ]
    now = now_ms()
    ahead = [moment for moment in starts if moment > now]
    return Running(games, live - games, len(starts) - len(ahead), min(ahead, default=None))


async def _changed_lately(world: World, codes: list[str]) -> list[str]:
    """By the age of their logs, which spares loading the many that were left days ago."""
    commands = [("PTTL", world.store.keys.of_table("log", code)) for code in codes]
    times_left = await world.store.ask(*commands) if commands else []
    return [
        code
        for code, time_left in zip(codes, times_left, strict=True)
        if lifetimes.LIVE_TABLE - time_left <= _LONGEST_QUICK_TURN
    ]


def _is_being_played(stored: StoredTable) -> bool:
    return is_gathering(stored) or (stored.table.status == "playing" and holds_topic(stored))
