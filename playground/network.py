"""The distance between Telegram and the bot."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator


class Network:
    def __init__(self, latency: tuple[float, float]) -> None:
        self._latency = latency

    @contextlib.asynccontextmanager
    async def round_trip(self) -> AsyncIterator[None]:
        """What happens inside, happens at the far end."""
        if one_way := random.uniform(*self._latency) / 2:
            await asyncio.sleep(one_way)
        try:
            yield
        finally:
            if one_way:
                await asyncio.sleep(one_way)
