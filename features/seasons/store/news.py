"""Where a game left its winners in the season. It is kept, so that its result does not change later."""

import msgspec

from engine.game import Seat
from features.world import World
from infra.chat.places import Group
from infra.clock import now_ms
from infra.table_store.ending import TableEnded


class SeasonNews:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._boards = world.boards

    async def note(self, ended: TableEnded, places: dict[Seat, int]) -> None:
        """A result that went out before the game was counted gets them by an edit."""
        code, value = ended.stored.code, msgspec.json.encode(places).decode()
        if any(isinstance(place, Group) for place in await self._boards.places(code)):
            await self._store.swap(self._key(code), None, value, max(1, ended.kept_until - now_ms()))
            await self._boards.redraw(code)

    async def get(self, code: str) -> dict[Seat, int]:
        return msgspec.json.decode(await self._store.text(self._key(code)) or "{}", type=dict[Seat, int])

    def _key(self, code: str) -> str:
        return self._store.keys.of_table("season", code)
