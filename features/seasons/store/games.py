"""A running season's games, kept so that one can be struck from it. They name nobody."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.table.clock import DAY
from engine.table.facts import Millis
from engine.table.placing import Placing
from features.seasons.lists import Season
from infra.accounts.people import PersonId, pseudonym
from infra.redis.keys import new_code
from infra.redis.store import Store

KEPT_FOR = 32 * DAY
"""Outlasts the season."""


class CountedGame(Struct, frozen=True, array_like=True):
    ended_at: Millis
    results: list[tuple[str, Placing]]
    """Each person goes by their alias."""
    changes: int = 0
    """How often it has been struck or restored."""

    @property
    def is_struck(self) -> bool:
        return self.changes % 2 == 1


class SeasonGames:
    def __init__(self, store: Store, league_id: int, season: Season) -> None:
        self._store = store
        self._key = store.keys.named(f"{{league:{league_id}}}", "season", season.name, "games")

    async def aliases(self, people: list[PersonId]) -> list[str]:
        """Salted, since they are in a rival's download. A deletion changes none, so it makes no new rival."""
        salt = await self._store.swap(f"{self._key}:salt", None, new_code(), KEPT_FOR)
        return [pseudonym(salt, person_id) for person_id in people]

    async def add(self, code: str, game: CountedGame) -> None:
        async with self._store.pipeline() as pipeline:
            pipeline.hsetnx(self._key, code, msgspec.msgpack.encode(game))
            await pipeline.pexpire(self._key, KEPT_FOR).execute()

    async def get(self, code: str) -> CountedGame | None:
        raw = await self._store.redis.hget(self._key, code)
        return None if raw is None else msgspec.msgpack.decode(raw, type=CountedGame)

    async def all(self) -> dict[str, CountedGame]:
        found = await self._store.redis.hgetall(self._key)
        return {code.decode(): msgspec.msgpack.decode(raw, type=CountedGame) for code, raw in found.items()}

    async def note_changed(self, code: str, game: CountedGame) -> None:
        """Unless somebody else has."""
        values = map(msgspec.msgpack.encode, (game, replace(game, changes=game.changes + 1)))
        await self._store.run("amend", [self._key], code, *values)
