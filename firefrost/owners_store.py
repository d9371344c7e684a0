"""The store of the server that the settings describe, for the owner's commands. The server may be running."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import TypeVar

from features.port import NoTelegram
from features.world import World
from infra.backups.holdings import holdings
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis.embedded import has_run_on, visited_redis
from infra.redis.health import reach
from infra.redis.outage import FAILURE
from infra.redis.store import Store

ResultT = TypeVar("ResultT")

WHERE_TO_RUN = "Run this with the server's settings, and in its folder."


def bot_id_of(settings: Settings) -> int:
    """The number in the keys."""
    if settings.bot_token is None:
        return playground_id()
    bot_id = int(settings.bot_token.get_secret_value().partition(":")[0])
    # The test environment numbers its bots by itself, so a real bot may have the same id.
    return -bot_id if settings.telegram_test else bot_id


def playground_id() -> int:
    from playground.playground import DEFAULT_TOKEN

    return int(DEFAULT_TOKEN.partition(":")[0])


def with_store(
    settings: Settings,
    work: Callable[[Store], Awaitable[ResultT]],
    bot_id: int | None = None,
    *,
    may_be_new: bool = False,
) -> ResultT:
    """Raises `StartupError` if Redis fails, or if the settings are plainly not the server's."""
    address = settings.redis_address
    if not (address or may_be_new or has_run_on(settings.data_dir)):
        raise StartupError(f"No server has run on {settings.data_dir.absolute()}. {WHERE_TO_RUN}")
    with nullcontext(address) if address else visited_redis(settings.data_dir) as url:
        if not (address or may_be_new or settings.bot_token or bot_id):
            on_store(url, playground_id(), _refuse_forgotten_token)
        return on_store(url, bot_id_of(settings) if bot_id is None else bot_id, work)


def on_store(url: str, bot_id: int, work: Callable[[Store], Awaitable[ResultT]]) -> ResultT:
    async def run() -> ResultT:
        store = Store(url, bot_id)
        try:
            await reach(store)
            return await work(store)
        except FAILURE as error:
            raise StartupError(f"Redis at {store.address.place} failed: {error}") from None
        finally:
            await store.close()

    return asyncio.run(run())


def with_world(settings: Settings, work: Callable[[World], Awaitable[ResultT]]) -> ResultT:
    """No job is done here: the server does those that the work makes due."""
    from firefrost.wiring import FEATURES

    async def run(store: Store) -> ResultT:
        world = World(
            store, NoTelegram(), FEATURES, settings.time_scale, settings.record_days, settings.rule_set
        )
        with world.closing:
            return await work(world)

    return with_store(settings, run)


async def _refuse_forgotten_token(store: Store) -> None:
    """Else we would bar people from the playground, and say that no game is being played."""
    if others := (await holdings(store, to_the_end=True)).keys() - {store.bot_id}:
        raise StartupError(
            f"BOT_TOKEN is not set, and this is the store of bot {max(others)}. {WHERE_TO_RUN}"
        )
