"""The store of the server that the settings describe, for the owner's commands. The server may be running."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from features.port import NoTelegram
from features.world import World
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis.embedded import embedded_redis, running_address
from infra.redis.health import reach
from infra.redis.outage import FAILURE
from infra.redis.store import Store

ResultT = TypeVar("ResultT")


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
    settings: Settings, work: Callable[[Store], Awaitable[ResultT]], bot_id: int | None = None
) -> ResultT:
    """Raises `StartupError` if Redis fails."""
    with _redis_url(settings) as url:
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


@contextmanager
def _redis_url(settings: Settings) -> Iterator[str]:
    if url := settings.redis_address or running_address(settings.data_dir):
        yield url
    else:
        with embedded_redis(settings.data_dir) as url:
            yield url
