"""Tables at which nothing happens."""

import asyncio
import time

from benchmarks.load.seeding import copies, models, services_on
from benchmarks.load.size import Size
from benchmarks.load.stage import real_server


async def waiting_tables(size: Size) -> None:
    async with real_server() as (stage, _), services_on(stage.redis_url) as services:
        originals = await models(services, [1] * size.repeats)
        empty = await stage.redis_memory()
        await copies(services, originals, size.waiting_tables)
        mean = (await stage.redis_memory() - empty) / size.waiting_tables
        keys = services.store.keys
        sizes = [
            sum(
                [
                    await stage.redis.memory_usage(keys.of_table(kind, each.code), 0)
                    for kind in ("head", "log")
                ]
            )
            for each in originals
        ]
        while (await stage.redis.info("persistence"))["aof_rewrite_in_progress"]:  # noqa: ASYNC110
            await asyncio.sleep(1)
        before, start = await stage.usage(), time.perf_counter()
        await asyncio.sleep(2 * size.turns * size.turn_seconds)
        used, percent = await stage.usage() - before, 100 / (time.perf_counter() - start)
    print(
        f"{size.waiting_tables} waiting tables: {used.seconds * percent:.2f}% of a core "
        f"({used.server_seconds * percent:.2f} server, {used.redis_seconds * percent:.2f} Redis)"
    )
    print(f"Redis for each, one move from its end: mean {mean / 1000:.1f} KB, most {max(sizes) / 1000:.1f}")
