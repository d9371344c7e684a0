"""The owner's switch, under which no new game begins."""

from engine.table.clock import DAY
from engine.table.commands import Refusal
from engine.table.facts import Millis
from infra.clock import now_ms
from infra.redis.store import Store

LONGEST = DAY
"""Then a switch that was forgotten turns itself off."""


class Maintenance:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._key = store.keys.named("maintenance")

    async def since(self) -> Millis | None:
        """None while it is off."""
        text = await self._store.text(self._key)
        return None if text is None else int(text)

    async def refusal(self) -> Refusal | None:
        return None if await self.since() is None else Refusal("maintenance")

    async def turn_on(self) -> None:
        """If it is on already, nothing changes."""
        await self._store.redis.set(self._key, now_ms(), px=LONGEST, nx=True)

    async def turn_off(self) -> None:
        await self._store.redis.delete(self._key)
