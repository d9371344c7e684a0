import asyncio
import contextlib

from infra.stopping import stoppable


async def test_a_loop_that_outlasts_failures_ends_when_it_is_cancelled_in_the_middle_of_one():
    tries = 0

    async def fail():
        looping.cancel()
        raise ConnectionError

    async def attempt():
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(fail())

    async def keep_trying():
        nonlocal tries
        for _ in range(3):
            tries += 1
            with contextlib.suppress(ExceptionGroup):
                await stoppable(attempt())

    looping = asyncio.create_task(keep_trying())
    await asyncio.wait([looping])

    assert looping.cancelled()
    assert tries == 1
