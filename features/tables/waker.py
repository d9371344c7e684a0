"""The job that wakes a table: it lets the computers think, and sends the ordinary `Wake` command."""

import math

from engine.table.clock import SECOND, awaited_computers, is_to_start, pause_ends_at, wake_at
from engine.table.commands import Refusal, Wake
from engine.table.facts import Millis
from engine.table.waking import thinking_computers
from features.tables.fair_clock import more_time_at
from features.tables.queue import drop_the_absent, is_gathering
from features.world import World
from infra.clock import now_ms
from infra.monitoring.metrics import TIMER_LAG_SECONDS
from infra.redis.jobs import Job
from infra.table_store.stored_table import StoredTable


async def wake_table(world: World, job: Job) -> Millis | None:
    if (stored := await _table_for(world, job)) is None:
        return None
    table = stored.table
    is_dealing = is_gathering(stored) and is_to_start(stored.table, now_ms())
    if is_dealing and (look_at := await drop_the_absent(world, stored, job.outage_ended)):
        return look_at
    if (due := wake_at(table, stored.aside.notes, world.time_scale)) and due <= now_ms():
        TIMER_LAG_SECONDS.observe((now_ms() - due) / SECOND)
    # The table is not held while they think. If its turn moves on meanwhile, their moves are dropped.
    has_paused = now_ms() >= pause_ends_at(table, stored.aside.notes, world.time_scale)
    thinking = thinking_computers(table) if has_paused else []
    moves = await world.thinker.moves(table, thinking)
    is_time_up = table.deadline is not None and table.deadline <= job.claimed_at
    more_time = await more_time_at(world, stored) if is_time_up else None

    def wake(latest: StoredTable) -> Wake | Refusal:
        # Whoever has sat down since, or a deal that has fallen due since, has not been looked at.
        if is_gathering(latest) and (
            latest.table.version != table.version or is_dealing != is_to_start(latest.table, now_ms())
        ):
            return Refusal("stale_turn")
        # A job that was held up past the deadline may have missed an outage, so it is claimed anew.
        # So is one that did not see this deadline, and so asked for no more time.
        deadline = latest.table.deadline
        if deadline and deadline <= now_ms() and (job.claimed_at < deadline or deadline != table.deadline):
            return Refusal("stale_turn")
        return Wake(
            latest.aside.notes,
            moves,
            table.turn,
            job.outage_ended,
            world.time_scale,
            job.outages,
            holds_clock=more_time is not None,
            new_deadline=more_time.until if more_time and more_time.is_deadline else None,
        )

    outcome = await world.tables.submit_built(job.code, None, wake)
    if isinstance(outcome, Refusal):
        return None if outcome.code == "no_such_table" else now_ms()
    if more_time is not None and outcome.stored.table.version == table.version:
        return more_time.until
    return wake_at(outcome.stored.table, outcome.stored.aside.notes, world.time_scale)


async def _table_for(world: World, job: Job) -> StoredTable | None:
    """For computers, the table that we follow will do: the commit checks it. A clock needs a look."""
    stored = world.tables.followed(job.code)
    if stored and awaited_computers(stored.table) and (stored.table.deadline or math.inf) > now_ms():
        return stored
    return await world.tables.get(job.code)
