"""The recipe in docs/owners/operating.md."""

import contextlib
import shutil
import subprocess
from pathlib import Path

from engine.records import replay
from infra.redis.embedded import embedded_redis
from tests.playground.serving import serve
from tests.support.app import TIME_SCALE, App, new_playground
from tests.support.sockets import play_out


def follow_the_manual(step, folder):
    manual = (Path(__file__).parents[2] / "docs/owners/operating.md").read_text()
    [command] = [line for line in manual.splitlines() if f"  # {step}" in line]
    subprocess.run(command, shell=True, cwd=folder, umask=0o022, check=True)


@contextlib.asynccontextmanager
async def server_on(data, tg, api):
    with embedded_redis(data) as url:
        app = App(tg, api, url, mini_app=True, time_scale=TIME_SCALE)
        await app.start()
        try:
            yield app
        finally:
            await app.stop()


async def test_a_game_that_was_backed_up_is_finished_after_the_disk_is_lost(tmp_path):
    tg, data, backup = new_playground(), tmp_path / "data", tmp_path / "backup.tgz"
    people = [tg.add_user("Ann"), tg.add_user("Bob")]
    async with serve(tg) as api:
        async with server_on(data, tg, api) as app:
            anns, _ = await app.seat(people)
            await anns.move()
        follow_the_manual("back up", tmp_path)
        shutil.rmtree(data)

        follow_the_manual("restore", tmp_path)
        assert [path.stat().st_mode & 0o077 for path in (backup, data)] == [0, 0]

        async with server_on(data, tg, api) as app:
            clients = [await app.connect(user, anns.code) for user in people]
            for part in ("version", "hash", "view"):
                assert clients[0].table[part] == anns.table[part]
            await play_out(clients)
            assert replay(await app.record(people[0], anns.code)).standing().over
