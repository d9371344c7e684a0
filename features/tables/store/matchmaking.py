"""Finding players: for each game and its options, one public table is gathering at a time."""

from collections.abc import Mapping

from engine.game import OptionValue
from engine.games import GAMES
from engine.table.clock import PUBLIC_WAIT
from engine.table.commands import Join, Refusal
from engine.table.facts import Opened
from engine.table.state import is_full
from engine.table.terms import Terms
from features.world import World
from infra.accounts.people import Person
from infra.redis.keys import new_code
from infra.table_store.origin import FromQueue
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome

_ATTEMPTS = 10


class Matchmaking:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._tables = world.tables

    async def find(
        self, game_id: str, person: Person, join: Join, options: Mapping[str, OptionValue] = {}
    ) -> Outcome:
        key = self._key(game_id, options)
        opening = Opened.on_terms(game_id, options, Terms(started_by="itself"))
        code = await self._store.text(key)
        for _ in range(_ATTEMPTS):
            stored = await self._tables.get(code) if code else None
            is_open = code is not None and (stored is None or _has_room(stored))
            # Also for the same table, whose wait may begin anew with this person.
            code = await self._store.swap(key, code, (is_open and code) or new_code(), 2 * PUBLIC_WAIT)
            outcome = await self._tables.open_or_join(code, opening, person, join, origin=FromQueue())
            if isinstance(outcome, Accepted) or outcome.code not in ("wrong_status", "table_full"):
                return outcome
        return Refusal("unavailable")

    async def waiting(self, game_id: str, options: Mapping[str, OptionValue] = {}) -> int:
        code = await self._store.text(self._key(game_id, options))
        stored = await self._tables.get(code) if code else None
        return len(stored.table.people) if stored and _has_room(stored) else 0

    def _key(self, game_id: str, options: Mapping[str, OptionValue]) -> str:
        choices = GAMES[game_id].option_choices()
        changed = [f"{name}={value}" for name, value in sorted(options.items()) if value != choices[name][0]]
        return self._store.keys.named("public", game_id, *changed)


def _has_room(stored: StoredTable) -> bool:
    return stored.table.status == "lobby" and not is_full(stored.table)
