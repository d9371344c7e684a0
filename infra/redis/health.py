"""Telling the operator when Redis is away, or is set up in a way that can lose games."""

import asyncio
import time
from typing import Any

import structlog
from redis.exceptions import AuthenticationError, ClusterError, ResponseError

from infra.config.errors import StartupError
from infra.monitoring.errors import reporting
from infra.redis.clients import Cluster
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


async def check_at_start(store: Store) -> None:
    await reach(store)
    await check_abilities(store)
    for risk in await risks(store):
        log.warning(risk)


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
    for info in await _info_by_server(store):
        version = str(info.get("redis_version", ""))
        if (major := version.partition(".")[0]).isdecimal() and int(major) < OLDEST_VERSION:
            raise StartupError(f"Redis at {place} is version {version}. Use {OLDEST_VERSION} or later.")
    try:
        await store.run("probe", [], store.keys.named("probe"))
    except FAILURE as error:
        if isinstance(error, ResponseError) and not isinstance(error, ClusterError):
            remedy = "Let its user run scripts, and use the channels ff:* as well as the keys."
            raise StartupError(
                f"Redis at {place} refuses a script that publishes ({error}). {remedy}"
            ) from None


async def risks(store: Store) -> list[str]:
    """INFO is asked, since hosted Redis often forbids CONFIG. What is not told is not warned of."""
    found = []
    for info in await _info_by_server(store):
        if info.get("cluster_enabled") and store.address.kind == "single":
            found.append("This Redis is a node of a cluster: begin REDIS_URL with redis+cluster://")
        policy = info.get("maxmemory_policy", "noeviction")
        if policy != "noeviction" and info.get("maxmemory") != 0:
            found.append(f"Redis may evict running games ({policy}): set maxmemory-policy to noeviction")
        if info.get("aof_enabled") == 0:
            found.append("Redis does not persist each move, so a restart loses games: set appendonly to yes")
    return list(dict.fromkeys(found))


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
            log.error("Redis is away, and games wait for it", address=store.address.place)
        was_up = is_up
        if is_up:
            refusal = await _refusal_to_write(store)
            if refusal and not last_refusal:
                log.error("Redis refuses writes, and games wait for it", error=refusal)
            elif last_refusal and not refusal:
                log.info("Redis takes writes again")
            last_refusal = refusal


async def try_writing(store: Store) -> None:
    """Raises one of `FAILURE` also for a Redis that is full or read-only, which still answers a ping."""
    # XX on a key that nobody sets: judged as a write, yet nothing goes to the disk.
    await store.redis.set(store.keys.named("probe"), 1, xx=True)


async def _refusal_to_write(store: Store) -> str | None:
    try:
        await try_writing(store)
    except FAILURE as error:
        return str(error) if isinstance(error, ResponseError) else None
    return None


async def _info_by_server(store: Store) -> list[dict[str, Any]]:
    try:
        if isinstance(store.client, Cluster):
            return [await store.client.info(target_nodes=node) for node in store.client.get_primaries()]
        return [await store.client.info()]
    except FAILURE:
        log.info("Redis does not say whether it evicts or persists")
        return []
