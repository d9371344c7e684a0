"""One process beside the server, for work that would hold up its event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from infra.computers.thinking_process import settle_in

ResultT = TypeVar("ResultT")


class SideProcess:
    """Started by the first call. If it dies, the calls that wait fail, and the next starts another."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., ResultT], *arguments: object) -> ResultT:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), settle_in, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
