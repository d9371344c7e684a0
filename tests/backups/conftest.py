import asyncio
import secrets

import pytest

from firefrost.backups import restore_into
from infra.backups.file import reading
from infra.config.settings import Settings
from tests.machines.redis_servers import Node
from tests.support.world import new_world


@pytest.fixture(scope="package")
def own_redis(tmp_path_factory):
    """These tests look at all that a Redis holds, so the shared one will not do."""
    with Node(tmp_path_factory.mktemp("backups"), "appendonly yes", "appendfsync no") as node:
        yield node


@pytest.fixture
def node(own_redis):
    own_redis.client.flushall()
    yield own_redis
    own_redis.client.execute_command("ACL", "SETUSER", "default", "+@all")


@pytest.fixture
async def world_of(node):
    """Makes the features for a bot: a new one, unless its id is given."""
    worlds = []

    def world_of(bot_id=None, url=node.url):
        worlds.append(new_world(url, bot_id or secrets.randbelow(10**9) + 1))
        return worlds[-1]

    yield world_of
    await asyncio.gather(*(world.close() for world in worlds))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.backup"


async def restore(world, file):
    with reading(file) as backup:
        return await restore_into(world.store, backup)


def settings_for(world, url, **more):
    return Settings(bot_token=f"{world.store.bot_id}:token", redis_url=url, **more)


async def contents(world):
    """All of a bot's keys, read without the code under test, and with its prefix taken out."""
    redis, prefix = world.store.redis, world.store.keys.named("").encode()

    async def scored(key):
        return {name.removeprefix(prefix): n for name, n in await redis.zrange(key, 0, -1, withscores=True)}

    readers = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": scored,
        b"none": redis.get,
    }
    keys = [key async for key in redis.scan_iter(prefix + b"*", count=1000) if b":lease:" not in key]
    return {key.removeprefix(prefix).decode(): await readers[await redis.type(key)](key) for key in keys}
