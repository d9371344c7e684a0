import subprocess
import sys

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
    garbage.YOUNG_SECONDS = 0.001
    collecting = asyncio.create_task(garbage.collect_garbage())
    await asyncio.sleep(0)
    await freed(weakref.ref(Cycle()))
    print("young")

    old = Cycle()
    gc.collect()
    watched, old = weakref.ref(old), None
    growth = [[] for _ in range(500_000)]
    await freed(watched)
    print("old", gc.isenabled())

asyncio.run(main())
"""


def test_young_cycles_are_freed_by_the_clock_and_old_ones_when_the_heap_has_grown():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)

    assert done.stdout.split() == ["young", "old", "False"], done.stderr
