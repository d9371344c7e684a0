"""Having Redis write its append-only file anew, since that holds all that was deleted until then."""

import asyncio
from typing import Any

import structlog
from redis.exceptions import NoPermissionError, ResponseError

from engine.table.clock import MINUTE
from engine.table.facts import Millis
from infra.clock import now_ms
from infra.redis.jobs import Job, Jobs
from infra.redis.lanes import SLOW, JobKind
from infra.redis.store import Store

log = structlog.get_logger(__name__)

REWRITE = JobKind("rewrite", SLOW)
LEAST_GAP = 10 * MINUTE
"""A rewrite copies all the data."""
_LOOK_SECONDS = 0.1


async def ask_for_rewrite(jobs: Jobs) -> None:
    await jobs.schedule(REWRITE, "file")


async def rewrite(store: Store, _: Job) -> Millis | None:
    key = store.keys.named("rewritten")
    if not await store.is_first(key, LEAST_GAP):
        return now_ms() + min(await store.redis.pttl(key), LEAST_GAP)
    try:
        # One that is under way began before the deletion.
        if not all(info.get("aof_enabled") for info in await _when_at_rest(store)):
            return None
        await store.ask_each_primary("BGREWRITEAOF")
    except ResponseError as refusal:
        if not isinstance(refusal, NoPermissionError) and "unknown command" not in str(refusal).lower():
            raise
        log.warning("Redis does not let us rewrite its file, so deleted data stays there until it does so")
        return None
    if all(info.get("aof_last_bgrewrite_status") == "ok" for info in await _when_at_rest(store)):
        return None
    log.error("Redis failed to rewrite its file, which still holds deleted data. It will be asked again")
    return now_ms() + LEAST_GAP


async def _when_at_rest(store: Store) -> list[dict[str, Any]]:
    while True:
        infos = await store.ask_each_primary("INFO", "persistence")
        if not any(
            info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled") for info in infos
        ):
            return infos
        await asyncio.sleep(_LOOK_SECONDS)
