"""The owner's commands and the nightly backup as real processes, on the embedded Redis."""

import os
import shutil

from engine.records import replay
from infra.redis.embedded import embedded_redis
from tests.playground.serving import serve
from tests.support.app import new_playground
from tests.support.process import Process
from tests.support.sockets import play_out
from tests.support.waiting import eventually
from tests.support.warm import run_module
from tests.support.world import new_world


async def firefrost(server, folder, *arguments):
    log = folder / "command.log"
    child = await run_module(
        "firefrost", *arguments, env={**os.environ, **server.settings}, cwd=folder, log=log
    )
    said = (await child.stdout.readline()).decode()
    assert await child.wait() == 0, log.read_text()
    return said


async def test_a_game_is_backed_up_in_play_and_restored_under_the_server_that_lost_its_disk(tmp_path):
    tg, data = new_playground(), tmp_path / "data"
    people = [tg.add_user("Ann"), tg.add_user("Bob")]
    with embedded_redis(data) as url:
        await (world := new_world(url, tg.bot.id)).profiles.change(people[0].id, language="en")
        await world.close()
    async with serve(tg) as api:
        server = Process(tg, tmp_path, BOT_TOKEN=tg.token, TELEGRAM_API_URL=api)
        async with server:
            anns, _ = await server.seat(people)
            await anns.move()
            assert "is backed up" in await firefrost(server, tmp_path, "backup", "games.backup")
            # As on a machine that was off at night.
            [nightly] = await eventually(lambda: list(data.glob("backups/*.backup")))
            assert [path.stat().st_mode & 0o077 for path in (nightly, nightly.parent)] == [0, 0]
        shutil.rmtree(data)

        async with server:
            assert "is restored" in await firefrost(server, tmp_path, "restore", "games.backup")
            assert b"is listening" in await server.child.stdout.readline()
            clients = [await server.connect(user, anns.code) for user in people]
            for part in ("hash", "view"):
                assert clients[0].table[part] == anns.table[part]
            await play_out(clients)
            assert replay(await server.record(people[0], anns.code)).standing().over
        assert await server.child.wait() == 0
