"""For all other tests on these, give pytest `--redis=cluster` or `--redis=sentinel`."""

import asyncio

import pytest

from engine.records import replay
from infra.redis.health import check_safety
from infra.redis.outage import OUTAGE
from infra.redis.rewriting import rewrite
from infra.redis.shards import uneven_shards
from infra.redis.store import Store
from tests.machines.redis_servers import cluster, sentinels
from tests.support.app import running_app
from tests.support.sockets import play_out


async def assert_the_record_gives_the_result(app, client):
    standing = replay(await app.record(client.user, client.code)).standing()
    assert standing.over
    assert client.table["result"]["scores"] == list(standing.scores)


async def test_two_servers_share_a_whole_game_on_a_cluster_and_notice_a_dead_node(tmp_path):
    with cluster(tmp_path) as redis:
        async with running_app(redis.url) as one:
            other, store = one.twin(), one.services.store
            await other.start()
            try:
                [anns] = await one.seat([one.tg.add_user("Ann")], computers=1, start=False)
                bobs = await other.connect(one.tg.add_user("Bob"), anns.code)
                await bobs.do("join")
                await anns.do("start")
                await play_out([anns, bobs])
                await assert_the_record_gives_the_result(other, anns)
            finally:
                await other.stop()
            assert all(node.client.dbsize() for node in redis.nodes)
            assert await asyncio.gather(*(store.text("crowd") for _ in range(300))) == [None] * 300
            redis.nodes[2].client.config_set("appendonly", "no")
            assert (len(await check_safety(store, may_lose_data=True)), uneven_shards(store)) == (1, None)
            redis.nodes[2].client.config_set("appendonly", "yes")
            rewrites = [node.client.info()["aof_rewrites"] for node in redis.nodes]
            assert await rewrite(store, None) is None
            assert [node.client.info()["aof_rewrites"] - 1 for node in redis.nodes] == rewrites
            for maxmemory, status in ((1, 503), (0, 200)):
                redis.nodes[1].client.config_set("maxmemory", maxmemory)
                assert (await one.request(None, "GET", "/healthz")).status_code == status

            redis.nodes[2].kill()

            assert (await one.request(None, "GET", "/healthz")).status_code == 503

    late = Store(redis.url, 1)
    with pytest.raises(OUTAGE):
        await late.text("anything")
    await late.close()


async def test_after_a_failover_that_loses_a_move_the_players_reconnect_and_finish(tmp_path):
    with sentinels(tmp_path) as redis:
        async with running_app(redis.url) as app:
            people = [app.tg.add_user(name) for name in ("Ann", "Bob")]
            anns, bobs = await app.seat(people)
            kept = anns.table["version"]
            # WAIT speaks only for the writes of its own connection.
            redis.primary.client.pipeline(transaction=False).set("mark", 1).wait(1, 10_000).execute()
            redis.replica.client.config_set("masterauth", "wrong")
            redis.primary.client.client_kill_filter(_type="replica")
            await bobs.reach((await anns.move())["version"])

            redis.primary.kill()
            for watcher in redis.watchers:
                watcher.client.sentinel_set("games", "down-after-milliseconds", 1000)

            for client in (anns, bobs):
                await client.wait(lambda client=client: client.is_closed, within=60)
                assert (client.socket.close_code, client.socket.close_reason) == (1013, "rewound")
            again = [await app.connect(user, anns.code) for user in people]
            assert again[0].table["version"] == kept < anns.table["version"]
            await play_out(again)
            await assert_the_record_gives_the_result(app, again[0])
