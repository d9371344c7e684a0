"""Checks of Redis."""

import os

from firefrost import other_bots
from firefrost.doctor.finding import Finding, Findings
from firefrost.owners_store import bot_id_of
from infra.backups.holdings import CannotScan, holdings, refuse_half_restored
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis import health as redis_health
from infra.redis.embedded import find_server, has_run_on, running_address, visited_redis
from infra.redis.outage import FAILURE
from infra.redis.shards import uneven_shards
from infra.redis.store import Store


async def check(settings: Settings) -> Findings:
    if (url := settings.redis_address or running_address(settings.data_dir)) is None:
        yield (at_rest := _embedded_at_rest(settings))
        if at_rest.level == "ok" and (finding := await _data_at_rest(settings)):
            yield finding
        return
    store = Store(url, bot_id_of(settings))
    try:
        await redis_health.reach(store)
        await redis_health.check_abilities(store)
        await store.swap(store.keys.named("doctor"), None, "1", 1000)
        yield Finding("ok", "Redis", f"{store.address.place} answers, runs scripts and takes writes.")
        for note in await redis_health.check_safety(store, may_lose_data=settings.redis_may_lose_data):
            yield Finding("note", "Redis", f"{note}.")
        if uneven := uneven_shards(store):
            yield Finding("note", "Redis", f"{uneven}.")
        if finding := await _whose_data(store, settings):
            yield finding
    except StartupError as error:
        yield Finding("FAULT", "Redis", str(error))
    except FAILURE as error:
        remedy = "It must be a primary with free memory, whose user may run scripts."
        yield Finding("FAULT", "Redis", f"It answers, but refuses a script that writes ({error}). {remedy}")
    finally:
        await store.close()


async def _whose_data(store: Store, settings: Settings) -> Finding | None:
    await refuse_half_restored(store)
    try:
        others = other_bots.in_place_of_ours(await holdings(store), store.bot_id)
    except CannotScan as error:
        return Finding("note", "Redis", str(error))
    if not others:
        return None
    # Several bots may share a Redis of the owner's, but the embedded one serves one.
    is_lost = settings.redis_url is None and other_bots.is_real(others[0])
    return Finding("FAULT" if is_lost else "note", "Redis", other_bots.advice(others, store.bot_id))


async def _data_at_rest(settings: Settings) -> Finding | None:
    """Only where a server has run before, since the doctor changes nothing."""
    try:
        if not has_run_on(settings.data_dir):
            return None
        with visited_redis(settings.data_dir) as url:
            store = Store(url, bot_id_of(settings))
            try:
                return await _whose_data(store, settings)
            finally:
                await store.close()
    except (StartupError, *FAILURE) as error:
        return Finding("FAULT", "Redis", str(error))


def _embedded_at_rest(settings: Settings) -> Finding:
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
