import asyncio
import gc
import subprocess
import sys
import weakref

from webapp.connection import Connection

# In a process of its own, because it takes over the collector.
PROGRAM = """
import asyncio, gc, weakref
from firefrost import garbage

class Cycle:
    def __init__(self):
        self.itself = self

async def freed(watched):
    async with asyncio.timeout(20):
        while watched() is not None:
            await asyncio.sleep(0.001)

async def main():
    garbage.YOUNG_SECONDS, garbage.FELT_SECONDS = 0.001, 1000
    sockets = 0
    collecting = asyncio.create_task(garbage.collect_garbage(lambda: sockets))
    await asyncio.sleep(0)
    await freed(weakref.ref(Cycle()))
    print("young")

    old = Cycle()
    gc.collect()
    watched, old = weakref.ref(old), None
    growth, sockets = [[] for _ in range(500_000)], 2000
    for _ in range(3 * garbage.YOUNG_FOR_EACH_LOOK):
        await asyncio.sleep(garbage.YOUNG_SECONDS)
    print("kept" if watched() else "freed")
    sockets = 0
    await freed(watched)
    print("old", gc.isenabled())

asyncio.run(main())
"""


def test_young_cycles_are_freed_by_the_clock_and_old_ones_when_the_heap_outgrows_its_sockets():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)

    assert done.stdout.split() == ["young", "kept", "old", "False"], done.stderr


async def test_what_we_keep_for_a_socket_is_freed_without_the_collector_when_it_closes(app):
    gc.collect()
    await app.seat([app.tg.add_user("Ann")], start=False)
    [connection] = [weakref.ref(each) for each in gc.get_objects() if type(each) is Connection]
    assert app.server.count_sockets() == 1
    gc.disable()
    try:
        await app.close_clients()
        async with asyncio.timeout(5):
            while connection() is not None or app.server.count_sockets():
                await asyncio.sleep(0.01)
    finally:
        gc.enable()
