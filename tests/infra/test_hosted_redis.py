"""A Redis that somebody else runs: few connections, few rights, little memory, and answers that get lost."""

import asyncio
from unittest.mock import AsyncMock

import pytest
from redis.exceptions import ResponseError
from structlog.testing import capture_logs

from engine.table.commands import AddComputer, Join
from engine.table.facts import Opened
from infra.accounts.people import Person
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis import health as redis_health
from infra.redis.store import Store
from tests.machines.redis_servers import Node
from tests.support.app import running_app

ANN = Person(1, "Ann")


@pytest.fixture
def node(tmp_path):
    with Node(tmp_path, "maxclients 20", "appendonly yes") as node:
        yield node


@pytest.fixture
async def store(node):
    store = Store(node.url, 1)
    yield store
    await store.close()


@pytest.mark.parametrize("rival", [False, True])
async def test_a_write_that_is_repeated_after_a_lost_answer_counts_once(services, monkeypatch, rival):
    run = services.store.run

    async def twice(script, keys, *arguments):
        await run(script, keys, *arguments)
        if rival and script == "commit":
            await services.store.redis.hset(keys[0], "tag", "of a later write")
        return await run(script, keys, *arguments)

    monkeypatch.setattr(services.store, "run", twice)
    opened = await services.tables.open(Opened("tails", {}), ANN, [Join()])
    await services.tables.submit(opened.stored.code, ANN, AddComputer())

    assert len((await services.tables.get(opened.stored.code)).table.players) == 2
    key = services.store.keys.named("once")
    assert [await services.store.is_first(key, 9000) for _ in range(2)] == [True, False]


async def test_two_busy_processes_fit_in_twenty_connections(node, store):
    other = Store(node.url, 1)
    try:
        await asyncio.gather(*(each.count("calls", 9000) for each in (store, other) for _ in range(50)))
        await asyncio.gather(store.is_up(), other.is_up())
    finally:
        await other.close()

    assert node.client.info("stats")["rejected_connections"] == 0


async def test_a_redis_that_could_run_no_game_is_refused_at_start(node, store, monkeypatch):
    await redis_health.check_at_start(store)

    node.client.execute_command("ACL", "SETUSER", "default", "resetchannels")
    with pytest.raises(StartupError, match="refuses a script that publishes"):
        await redis_health.check_at_start(store)

    monkeypatch.setattr(store, "ask_each_primary", AsyncMock(return_value=[{"redis_version": "4.0.14"}]))
    with pytest.raises(StartupError, match=r"is version 4\.0\.14\. Use 5 or later"):
        await redis_health.check_at_start(store)


async def test_a_full_redis_is_logged_and_takes_no_footprint(node, store, monkeypatch):
    monkeypatch.setattr(redis_health, "WATCH_SECONDS", 0.005)
    node.client.config_set("maxmemory", 1)
    with pytest.raises(ResponseError, match="maxmemory"):
        await store.run("note", ["visited"], "table", 1, 9000)

    with capture_logs() as logs:
        watching = asyncio.create_task(redis_health.watch(store))
        async with asyncio.timeout(20):
            while not logs:
                await asyncio.sleep(0.05)
        watching.cancel()

    assert [entry["event"] for entry in logs] == ["Redis refuses writes, and games wait for it"]


async def test_the_first_script_names_a_key(node, store):
    node.client.config_set("slowlog-log-slower-than", 0)

    await redis_health.check_at_start(store)

    calls = [
        entry["command"] for entry in node.client.slowlog_get(100) if entry["command"].startswith(b"EVALSHA")
    ]
    assert [call.split()[2] for call in calls] == [b"1"]


async def test_healthz_says_503_while_redis_is_full(node):
    async with running_app(node.url) as app:
        for maxmemory, status in ((1, 503), (0, 200)):
            node.client.config_set("maxmemory", maxmemory)

            assert (await app.request(None, "GET", "/healthz")).status_code == status


async def test_an_address_with_max_connections_still_starts_and_plays(node):
    settings = Settings(redis_url=f"{node.url}?max_connections=1")
    async with running_app(settings.redis_address) as app:
        await redis_health.check_at_start(app.services.store)
        anns, bobs = await app.seat([app.tg.add_user("Ann"), app.tg.add_user("Bob")])
        version = anns.table["version"]

        await anns.move()

        await bobs.until(lambda table: table["version"] > version)
