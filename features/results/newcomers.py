"""Who at a running table has never played its game to the end. Every drawing of a board asks."""

import asyncio

from engine.table.clock import MINUTE
from features.results.store import Statistics
from features.world import World
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable

_REMEMBERED_FOR = 5 * MINUTE
"""At most. The answer changes only if they finish a game at another table meanwhile."""


class Newcomers:
    def __init__(self, world: World) -> None:
        self._statistics = world[Statistics]
        self._known: dict[tuple[str, PersonId], bool] = {}
        self._forget_at = 0

    async def among(self, stored: StoredTable, people: list[PersonId]) -> list[PersonId]:
        if now_ms() >= self._forget_at:
            self._known, self._forget_at = {}, now_ms() + _REMEMBERED_FOR
        known, code = self._known, stored.code
        if unknown := [each for each in people if (code, each) not in known]:
            careers = await asyncio.gather(*map(self._statistics.of, unknown))
            for each, games in zip(unknown, careers, strict=True):
                known[code, each] = stored.table.game.id not in games
        return [each for each in people if known[code, each]]
