"""Keys that are written once and read for years. Their lifetime counts from their last use.

A use is only noted in memory, so a move or a tap waits for no write. A key that was deleted stays so.
"""

import asyncio

from engine.table.facts import Millis
from infra.monitoring.errors import reporting
from infra.redis.clients import Cluster, Server

RENEW_SECONDS = 60
_AT_ONCE = 500


class KeysInUse:
    def __init__(self, client: Server | Cluster) -> None:
        self._client = client
        self._used: dict[str, Millis] = {}
        self._always_used: dict[str, Millis] = {}

    def note(self, key: str, lifetime: Millis) -> None:
        self._used[key] = lifetime

    def note_while_running(self, key: str, lifetime: Millis) -> None:
        self._always_used[key] = lifetime

    async def run(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with reporting("Keys in use were not renewed"):
                await self.renew()

    async def renew(self) -> None:
        """What fails stays noted for the next time."""
        used = list((self._used | self._always_used).items())
        for start in range(0, len(used), _AT_ONCE):
            async with self._client.batch() as pipeline:
                for key, lifetime in (some := used[start : start + _AT_ONCE]):
                    pipeline.pexpire(key, lifetime)
                await pipeline.execute()
            for key, _ in some:
                self._used.pop(key, None)
