"""`firefrost run` as a real process, with its own embedded Redis."""

import asyncio
import subprocess
import sys

from bot.buttons import TableAction
from engine.records import replay
from tests.playground.serving import serve
from tests.support.app import new_playground
from tests.support.chat import ChatTable
from tests.support.process import Process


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
        await server.start()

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
    async with Process(None, tmp_path) as server:
        assert server.greeting.endswith(f"{server.address}/playground/\n")
        assert (await server.request(None, "GET", "/playground/")).status_code == 200
        assert (await server.request(None, "GET", "/healthz")).status_code == 200

        assert await server.stop() == 0
        assert "Traceback" not in server.log.read_text()


def test_the_playground_is_never_served_beyond_loopback(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "firefrost", "run"],
        env={"HOST": "0.0.0.0"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert done.returncode == 1
    assert done.stderr.startswith("firefrost: BOT_TOKEN is not set")
    assert done.stderr.count("\n") == 1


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
