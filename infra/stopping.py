"""Work that must end when it is told to, even at the moment in which it fails."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

ResultT = TypeVar("ResultT")

_INSIST_SECONDS = 0.1


async def stoppable(work: Coroutine[Any, Any, ResultT]) -> ResultT:
    """A task group that is cancelled while one of its tasks fails raises only the failure.

    A loop that tries again after failures would then run for ever. Awaited through here, it is cancelled.
    """
    task = asyncio.create_task(work)
    try:
        await asyncio.wait([task])
    finally:
        while task.cancel():
            await asyncio.wait([task], timeout=_INSIST_SECONDS)
        if not task.cancelled():
            task.exception()
    return task.result()
