"""What has been said already, since a job can run twice."""

from bot.context import Context
from engine.table.clock import WEEK


class Mark:
    """`what` names a person by their number in the tournament, so a mark needs no deleting."""

    def __init__(self, context: Context, code: str, what: str) -> None:
        self._store = context.store
        self._key = context.store.keys.of_table(f"told:{what}", code)

    async def is_set(self) -> bool:
        return await self._store.text(self._key) is not None

    async def set(self) -> None:
        await self._store.is_first(self._key, WEEK)
