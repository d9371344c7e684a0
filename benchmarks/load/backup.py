"""A backup of a large store while people play, and its restore for another bot."""

import asyncio
import contextlib
import os
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import psutil

from benchmarks.load.growth import played_out
from benchmarks.load.offering import Tally, offer, spread
from benchmarks.load.seeding import new_people, services_on
from benchmarks.load.size import Size
from benchmarks.load.sockets import crowd
from benchmarks.load.stage import BOT_ID, TOKEN
from engine.games import GAMES
from features.world import World
from infra.redis.embedded import embedded_redis
from infra.redis.keys import new_code

_GAMES_OF_A_PERSON = 20


async def there_and_back(size: Size) -> None:
    with tempfile.TemporaryDirectory() as name:
        file = Path(name) / "games.backup"
        async with crowd(size.tables // 10, size) as (stage, parties):
            async with services_on(stage.redis_url) as services:
                await _seed(services, size)
            while (await stage.redis.info("persistence"))["aof_rewrite_in_progress"]:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            keys, megabytes = await stage.redis.dbsize(), await stage.redis_memory() / 1e6
            print(f"{size.games_backed_up} finished games: {keys} keys, and {megabytes:.0f} MB in Redis")
            for rate in (size.rate / 5, size.rate):
                before = await offer(stage, parties, rate, size.turn_seconds)
                print(f"{rate:.0f} moves a second, with no backup: {spread(before.delays)}")
                during, backing_up = (
                    Tally(),
                    asyncio.create_task(_run("backup", file, stage.redis_url, TOKEN)),
                )
                while not backing_up.done():
                    await offer(stage, parties, rate, size.turn_seconds, during)
                print(f"  With a backup ({await backing_up}): {spread(during.delays)}")
        print(f"The file has {file.stat().st_size / 1e6:.0f} MB")
        with embedded_redis(file.parent) as url:
            print(f"Its restore: {await _run('restore', file, url, f'{BOT_ID + 1}:another')}")


async def _seed(services: World, size: Size) -> None:
    """Redis copies the keys of some settled games, and of a player. The many models keep gzip honest."""
    originals = [await played_out(services, game_id) for game_id in [*GAMES] * size.repeats]
    for stored in originals:
        await services.settler.tell(stored)
    keys = [key.decode() async for key in services.store.client.scan_iter(count=5000)]
    of_game = {stored.code: [key for key in keys if key.endswith(stored.code)] for stored in originals}
    model = originals[0].aside.people[0]
    of_person = [key for key in keys if str(model.id) in key]
    pairs: list[tuple[str, str]] = []
    for number, stored in zip(range(size.games_backed_up), cycle(originals), strict=False):
        code = new_code()
        pairs += [
            (key, services.store.keys.of_table(key.split(":")[3], code)) for key in of_game[stored.code]
        ]
        if number % _GAMES_OF_A_PERSON == 0:
            pairs += [
                (key, key.replace(str(model.id), str(new.id))) for new in new_people() for key in of_person
            ]
    for start in range(0, len(pairs), 500):
        async with services.store.pipeline() as pipeline:
            for source, target in pairs[start : start + 500]:
                pipeline.copy(source, target)
            await pipeline.execute()


async def _run(command: str, file: Path, redis_url: str, token: str) -> str:
    """The real command, from its start to its exit."""
    settings = {"PYTHONPATH": str(Path(__file__).parents[2]), "BOT_TOKEN": token, "REDIS_URL": redis_url}
    began, memory = time.perf_counter(), 0
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "firefrost", command, file),
        env={"PATH": os.environ["PATH"], **settings},
        cwd=file.parent,
        stdout=asyncio.subprocess.DEVNULL,
    )
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(child.pid)
        while child.returncode is None:
            memory = max(memory, process.memory_info().rss)
            await asyncio.sleep(0.02)
    if await child.wait():
        sys.exit(f"firefrost {command} failed.")
    return f"{time.perf_counter() - began:.1f} s, at most {memory / 1e6:.0f} MB of memory"
