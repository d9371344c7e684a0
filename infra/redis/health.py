"""Refusing a Redis that can lose games, and telling the operator when it is away or full."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

import structlog
from redis.exceptions import AuthenticationError, ClusterError, ResponseError

from infra.config.errors import StartupError
from infra.monitoring.errors import count_fault, reporting
from infra.redis.keys import PARTITIONS
from infra.redis.outage import FAILURE
from infra.redis.store import Store

log = structlog.get_logger(__name__)

START_SECONDS = 5
"""For a Redis that was started along with us."""
WATCH_SECONDS = 1
OLDEST_VERSION = 5
"""Before it, a script that has read the clock may not write."""
_TRUST_IT = (
    "If it signs its own certificate, add ?ssl_ca_certs=FILE to REDIS_URL, or set REDIS_TLS_VERIFY=false."
)


async def check_at_start(store: Store, *, may_lose_data: bool = False) -> None:
    """Raises `StartupError`."""
    await reach(store)
    await check_abilities(store)
    for note in await check_safety(store, may_lose_data=may_lose_data):
        log.warning(note)


async def reach(store: Store) -> None:
    """Raises `StartupError`."""
    deadline = time.monotonic() + START_SECONDS
    while True:
        try:
            await store.redis.ping()
            break
        except FAILURE as error:
            is_untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            if is_untrusted or isinstance(error, AuthenticationError) or time.monotonic() > deadline:
                why = " ".join(str(error).split()).rstrip(".") or "it does not answer"
                remedy = _TRUST_IT if is_untrusted else "Start it, or check REDIS_URL."
                raise StartupError(f"Cannot use Redis at {store.address.place} ({why}). {remedy}") from None
        await asyncio.sleep(0.25)


async def check_abilities(store: Store) -> None:
    """Raises `StartupError` for a Redis that answers, yet could never run a game."""
    place = store.address.place
    for info in await _infos(store):
        version = str(info.get("redis_version", ""))
        if (major := version.partition(".")[0]).isdecimal() and int(major) < OLDEST_VERSION:
            raise StartupError(f"Redis at {place} is version {version}. Use {OLDEST_VERSION} or later.")
    try:
        # Some hosted ones refuse a script that names no key.
        await store.run("probe", [probe := store.keys.named("probe")], probe)
    except FAILURE as error:
        if isinstance(error, ResponseError) and not isinstance(error, ClusterError):
            remedy = "Let its user run scripts, and use the channels ff:* as well as the keys."
            raise StartupError(
                f"Redis at {place} refuses a script that publishes ({error}). {remedy}"
            ) from None


async def check_safety(store: Store, *, may_lose_data: bool) -> list[str]:
    """Raises `StartupError` for a Redis that says it can lose games. Gives what else is worth knowing."""
    infos = await _infos(store)
    risks = list(dict.fromkeys(risk for info in infos for risk in _risks(info)))
    if risks and not may_lose_data:
        raise StartupError(
            f"Redis at {store.address.place} can lose games and ratings. {'. '.join(risks)}. "
            "Or, to accept the loss, set REDIS_MAY_LOSE_DATA=true."
        )
    notes = risks
    if not infos or not all("aof_enabled" in info and "maxmemory_policy" in info for info in infos):
        notes.append("Redis does not say whether it persists or evicts: ask whoever runs it")
    if store.address.kind == "single" and any(info.get("cluster_enabled") for info in infos):
        notes.append("This Redis is a node of a cluster: begin REDIS_URL with redis+cluster://")
    return notes


def _risks(info: dict[str, Any]) -> Iterator[str]:
    policy = info.get("maxmemory_policy", "noeviction")
    if policy != "noeviction" and info.get("maxmemory") != 0:
        yield f"Redis evicts keys when it is full ({policy}): set maxmemory-policy to noeviction"
    if info.get("aof_enabled") == 0:
        yield "Redis does not write each move to its disk: set appendonly to yes"


async def watch(store: Store) -> None:
    """Log each outage's start and end, until cancelled."""
    was_up, last_refusal = True, None
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        with reporting("The primary was not looked up"):
            await store.client.follow_primary()
        is_up = await store.is_up()
        if is_up and not was_up:
            log.info("Redis is back")
        elif was_up and not is_up:
            count_fault("Redis was away")
            log.error("Redis is away, and games wait for it", address=store.address.place)
        was_up = is_up
        if is_up:
            refusal = await _refusal_to_write(store)
            if refusal and not last_refusal:
                count_fault("Redis refused writes")
                log.error("Redis refuses writes, and games wait for it", error=refusal)
            elif last_refusal and not refusal:
                log.info("Redis takes writes again")
            last_refusal = refusal


async def can_store_moves(store: Store) -> bool:
    try:
        await try_writing(store)
    except FAILURE:
        return False
    return True


async def try_writing(store: Store) -> None:
    """Raises one of `FAILURE` also for a Redis that is full or read-only, which still answers a ping."""
    async with store.pipeline() as pipeline:
        # Any one node of a cluster may be the full one.
        for partition in range(PARTITIONS if store.address.kind == "cluster" else 1):
            # XX on a key that nobody sets: judged as a write, yet nothing goes to the disk.
            pipeline.set(store.keys.of_partition("probe", partition), 1, px=1, xx=True)
        await pipeline.execute()


async def _refusal_to_write(store: Store) -> str | None:
    try:
        await try_writing(store)
    except FAILURE as error:
        return str(error) if isinstance(error, ResponseError) else None
    return None


async def _infos(store: Store) -> list[dict[str, Any]]:
    """INFO is asked, since hosted Redis often forbids CONFIG. Some forbid this too."""
    try:
        return await store.ask_each_primary("INFO")
    except ResponseError:
        return []
    except FAILURE as error:
        raise StartupError(f"Redis at {store.address.place} stopped answering ({error}).") from None
