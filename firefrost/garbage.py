"""When the process looks for cycles of garbage, which stops everything else meanwhile."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

import structlog

log = structlog.get_logger(__name__)

YOUNG_SECONDS = 0.25
YOUNG_FOR_EACH_LOOK = 40
GROWTH = 1.5
BLOCKS_FOR_A_SOCKET = 400
"""Of memory, with its share of a table; the load benchmark shows about 360."""
FELT_SECONDS = 0.1


async def collect_garbage(open_sockets: Callable[[], int]) -> None:
    """In place of Python's own schedule, which does not suit thousands of waiting sockets.

    Python looks at young objects when more have been made than freed. Here the two are in balance, so the
    young pile up for seconds. It looks at all objects when many have grown old, even if they have gone since,
    and every move leaves a few of those. We go by the clock for the young. For the rest we go by growth that
    the sockets do not explain: in a crowd a look at all objects takes a second, and a crowd is no garbage.
    A closed socket leaves a cycle of a few KB in `websockets`, which counts as such growth.
    """
    gc.collect()
    # What is loaded by now stays for good.
    gc.freeze()
    gc.disable()
    settled = at_start = sys.getallocatedblocks()

    def unexplained() -> int:
        return max(at_start, sys.getallocatedblocks() - BLOCKS_FOR_A_SOCKET * open_sockets())

    try:
        while True:
            for _ in range(YOUNG_FOR_EACH_LOOK):
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(1)
            if (blocks := unexplained()) > GROWTH * settled:
                _collect_all()
                settled = unexplained()
            else:
                settled = min(settled, blocks)
    finally:
        gc.enable()


def _collect_all() -> None:
    began = time.perf_counter()
    gc.collect()
    if (seconds := time.perf_counter() - began) > FELT_SECONDS:
        log.info("Collecting garbage held everything up", seconds=round(seconds, 2))
