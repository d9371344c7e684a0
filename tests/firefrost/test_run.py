"""`firefrost run` as a real process, with its own embedded Redis."""

import asyncio
import subprocess
import sys

from bot.buttons import TableAction
from engine.records import replay
from features.results.store import Statistics
from features.seasons.store.leagues import Leagues
from infra.clock import now_ms
from infra.redis.jobs import LEASE
from infra.redis.keys import PARTITIONS, partition_of
from infra.redis.store import Store
from tests.playground.serving import serve
from tests.support.app import TIME_SCALE, App, new_playground
from tests.support.chat import ChatTable
from tests.support.games import play_to_the_end, settled
from tests.support.process import ColdProcess, Process
from tests.support.world import new_world


async def end_leases(store, killed_at):
    """As up to 15 s would, for the polling and for the jobs that the killed process held."""
    await store.redis.delete(store.keys.named("lease", "polling"))
    for partition in range(PARTITIONS):
        leases = store.keys.of_partition("leases", partition)
        for job in await store.redis.zrangebyscore(leases, 0, killed_at + LEASE):
            await store.redis.zadd(leases, {job: 1}, xx=True)
    await store.close()


async def test_after_sigkill_in_mid_pick_the_same_players_finish_the_same_game(tmp_path):
    tg = new_playground()
    ann, bob, eve = people = [tg.add_user(name) for name in ("Ann", "Bob", "Eve")]
    async with serve(tg) as api, Process(tg, tmp_path, BOT_TOKEN=tg.token, TELEGRAM_API_URL=api) as server:
        table = await ChatTable.open(server, tg.add_group("Friends", members=people), people)
        clients = [await server.connect(user, table.code) for user in people]
        for card, client in enumerate(clients, start=1):
            await client.move({"type": "guard", "card": card})
        for client in clients[:2]:
            await client.until(lambda table: table["view"]["phase"] == "pick")
            ack = await client.move({"type": "pick", "cards": [7, 8, 9]}, id="pick")
        before = clients[1].table
        await table.shows("Secretly pick")

        await server.kill()
        killed_at = now_ms()
        await server.start()
        await end_leases(Store(f"unix://{(tmp_path / 'data/redis/socket').readlink()}", tg.bot.id), killed_at)

        anns, bobs = [await server.connect(user, table.code) for user in (ann, bob)]
        assert (bobs.table["hash"], bobs.table["view"]) == (before["hash"], before["view"])
        assert bobs.table["to_move"] == [clients[2].table["you"]]
        assert (
            await bobs.send("move", id="pick", turn=before["turn"], move={"type": "pick", "cards": [7, 8, 9]})
            == ack
        )
        assert "Free: 1, 2, 4" in await table.act(eve, TableAction.MY_CARDS)
        await asyncio.gather(anns.play_out(), bobs.play_out(), table.play_out([eve]))
        standing = replay(await server.record(ann, table.code)).standing()
        assert anns.table["result"]["scores"] == list(standing.scores)
        assert await server.stop() == 0
        assert tg.token not in server.log.read_text()


async def test_without_a_token_it_prints_the_playgrounds_address_and_stops_cleanly(tmp_path):
    async with ColdProcess(None, tmp_path) as server:
        assert server.greeting.endswith(f"{server.address}/playground/\n")
        assert (await server.request(None, "GET", "/playground/")).status_code == 200
        assert (await server.request(None, "GET", "/healthz")).status_code == 200

        assert await server.stop() == 0
        assert "Traceback" not in server.log.read_text()
    written = [tmp_path / "data", *(tmp_path / "data").rglob("*")]
    assert tmp_path / "data/playground.state" in written
    assert [path for path in written if path.stat().st_mode & 0o077] == []


def test_replay_loads_neither_aiogram_nor_redis():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "firefrost", "replay", "-"],
        input="{}",
        capture_output=True,
        text=True,
    )

    assert done.returncode == 1
    assert done.stdout.startswith('{"error"')
    assert "engine.records" in done.stderr
    assert "aiogram" not in done.stderr
    assert "redis" not in done.stderr


async def test_a_server_killed_with_a_result_half_counted_leaves_it_counted_once(tmp_path, redis_url):
    tg = new_playground()
    ann, bob = people = [tg.add_user(name) for name in ("Ann", "Bob")]
    group, services = tg.add_group("Friends", members=people), new_world(redis_url, tg.bot.id)
    redis, keys = services.store.redis, services.store.keys
    settings = {"BOT_TOKEN": tg.token, "REDIS_URL": redis_url}
    async with serve(tg) as api, Process(tg, tmp_path, TELEGRAM_API_URL=api, **settings) as server:
        table = await ChatTable.open(server, group, people)
        # The league comes last, and this holds the job up there.
        obstacle = keys.named(f"{{league:{group.id}}}", "rows")
        await redis.set(obstacle, "not a hash")
        await play_to_the_end(services, await services.tables.get(table.code), winner=ann)
        while not all([await services[Statistics].of(user.id) for user in people]):
            await asyncio.sleep(0.01)

        await server.kill()

        await redis.delete(obstacle)
        assert (await services[Leagues].page(group.id, None, now_ms())).lines == []
        # As 15 s would, if it died holding the job.
        await redis.zadd(
            keys.of_partition("leases", partition_of(table.code)), {f"settle:{table.code}": 1}, xx=True
        )
        successor = App(tg, api, redis_url, mini_app=False, time_scale=TIME_SCALE)
        await successor.start()
        careers = [await settled(services, user.id) for user in (ann, bob)]
        league = await services[Leagues].page(group.id, None, now_ms())
        await successor.stop()
    await services.close()

    assert [(career.played, career.won, career.rating) for career in careers] == [(1, 1, 1658), (1, 0, 1342)]
    assert [(line.person.name, line.score.played) for line in league.lines] == [("Ann", 1), ("Bob", 1)]
