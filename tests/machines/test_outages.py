import asyncio
import contextlib
import os
import signal
from urllib.parse import unquote

import pytest

from infra.config.errors import StartupError
from infra.redis import clients as redis_clients
from infra.redis import health as redis_health
from infra.redis.embedded import embedded_redis
from infra.redis.health import check_at_start
from infra.redis.outage import OUTAGE
from infra.redis.store import Store
from infra.table_store import feed as feed_module
from infra.table_store.feed import Feed, Listener
from tests.machines.redis_servers import PASSWORD
from tests.support.app import running_app
from tests.support.waiting import eventually


@contextlib.asynccontextmanager
async def store_at(url):
    store = Store(url, 1)
    try:
        yield store
    finally:
        await store.close()


@contextlib.asynccontextmanager
async def link_to(node):
    """Gives a URL, and a function that makes the connections so far go silent without closing."""
    live, writers = set(), []

    async def carry(reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if writer in live:
                    writer.write(data)

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", node.port)
        live.update((writer, far_writer))
        writers.extend((writer, far_writer))
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async with await asyncio.start_server(join, "127.0.0.1", 0) as server:
        try:
            yield f"redis://:{PASSWORD}@127.0.0.1:{server.sockets[0].getsockname()[1]}", live.clear
        finally:
            for writer in writers:
                writer.close()


async def test_connections_that_go_silent_cost_one_call_between_them(node, monkeypatch):
    async with link_to(node) as (url, silence), store_at(url) as store:
        await asyncio.gather(*(store.text("key") for _ in range(8)))
        silence()

        with monkeypatch.context() as patch, pytest.raises(OUTAGE):
            patch.setattr(redis_clients, "TIMEOUT_SECONDS", 0.1)
            await store.text("key")

        assert await store.is_up()


async def test_a_feed_that_goes_silent_subscribes_again(node, monkeypatch):
    monkeypatch.setattr(feed_module, "QUIET_SECONDS", 0.2)
    async with link_to(node) as (url, silence), store_at(url) as store, asyncio.timeout(20):
        feed, hints = Feed(store), asyncio.Queue()
        feed.follow("table")
        running = asyncio.create_task(feed.run(Listener(hints.put_nowait, print)))
        try:
            await hints.get()
            silence()

            assert await hints.get() == "table"
        finally:
            running.cancel()
            await asyncio.wait([running])


async def test_while_redis_is_away_healthz_says_503_and_then_the_game_and_the_bot_go_on(node):
    async with running_app(node.url, mini_app=False) as app:
        ann, bob = app.tg.add_user("Ann"), app.tg.add_user("Bob")
        anns, _ = await app.seat([ann, bob])
        chat, before = app.tg.private_chat(ann), anns.table["version"]

        node.kill()
        app.tg.say(ann, chat, "/help")
        assert (await app.request(None, "GET", "/healthz")).status_code == 503
        node.start()

        assert (await app.request(None, "GET", "/healthz")).status_code == 200
        again = await app.connect(ann, anns.code)
        assert (await again.move())["version"] == before + 1
        await app.tg.until(lambda: chat.find("/play"), within=20)


async def test_an_embedded_redis_that_dies_comes_back_at_the_same_address_with_its_data(tmp_path):
    with embedded_redis(tmp_path) as url:
        async with store_at(url) as store:
            await store.redis.set("score", 7)
            first = (await store.redis.info("server"))["process_id"]

            os.kill(first, signal.SIGKILL)

            await eventually(store.is_up)
            assert (await store.redis.info("server"))["process_id"] != first
            assert await store.text("score") == "7"
    with pytest.raises(OSError):
        await asyncio.open_unix_connection(unquote(url.removeprefix("unix://")))


async def test_a_redis_that_cannot_be_used_at_start_gets_one_line_without_the_password(node, monkeypatch):
    monkeypatch.setattr(redis_health, "START_SECONDS", 0)

    async def complaint(url):
        async with store_at(url) as store:
            with pytest.raises(
                StartupError, match=rf"^Cannot use Redis at {node.place} .*REDIS_URL\.$"
            ) as error:
                await check_at_start(store)
        return str(error.value)

    assert "hunter2" not in await complaint(f"redis://:hunter2@{node.place}")
    node.kill()
    assert PASSWORD not in await complaint(node.url)
