"""Checks of Redis."""

import os

from firefrost.doctor.finding import Finding, Findings
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis import health as redis_health
from infra.redis.embedded import find_server, running_address
from infra.redis.outage import FAILURE
from infra.redis.shards import uneven_shards
from infra.redis.store import Store


async def check(settings: Settings) -> Findings:
    if (url := settings.redis_address or running_address(settings.data_dir)) is None:
        yield _embedded_at_rest(settings)
        return
    store = Store(url, bot_id=0)
    try:
        await redis_health.reach(store)
        await redis_health.check_abilities(store)
        await store.swap(store.keys.named("doctor"), None, "1", 1000)
        yield Finding("ok", "Redis", f"{store.address.place} answers, runs scripts and takes writes.")
        for note in await redis_health.check_safety(store, may_lose_data=settings.redis_may_lose_data):
            yield Finding("note", "Redis", f"{note}.")
        if uneven := uneven_shards(store):
            yield Finding("note", "Redis", f"{uneven}.")
    except StartupError as error:
        yield Finding("FAULT", "Redis", str(error))
    except FAILURE as error:
        remedy = "It must be a primary with free memory, whose user may run scripts."
        yield Finding("FAULT", "Redis", f"It answers, but refuses a script that writes ({error}). {remedy}")
    finally:
        await store.close()


def _embedded_at_rest(settings: Settings) -> Finding:
    """It is not started here, since that would keep the real server from starting meanwhile."""
    home = settings.data_dir.absolute() / "redis"
    nearest = next(folder for folder in (home, *home.parents) if os.path.exists(folder))  # noqa: PTH110
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return Finding("FAULT", "Redis", f"Cannot write in {nearest}. Change DATA_DIR, or set REDIS_URL.")
    try:
        program = find_server()
    except StartupError as error:
        return Finding("FAULT", "Redis", str(error))
    return Finding(
        "ok", "Redis", f"The embedded one is not running. {program} will keep the games in {home}."
    )
