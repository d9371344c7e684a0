"""Finding players: under each game's options one public table gathers, and more for those kept from it."""

from collections.abc import Mapping

from msgspec import Struct

from engine.game import OptionValue
from engine.games import GAMES
from engine.table.clock import PUBLIC_WAIT
from engine.table.commands import Join, Refusal
from engine.table.facts import Opened
from engine.table.state import is_full
from engine.table.terms import Terms
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.redis.keys import new_code
from infra.table_store.gates import Seating
from infra.table_store.origin import FromQueue
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome

_ATTEMPTS = 10
_SLOTS = 4
"""Somebody who is kept from that many tables at once waits at one that nobody else finds."""
_CAME_SECOND = ("wrong_status", "table_full", "not_invited")


class _Slot(Struct, frozen=True):
    key: str
    code: str | None
    stored: StoredTable | None
    """None while its opener is on the way."""


class Matchmaking:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._tables = world.tables

    async def find(
        self, game_id: str, person: Person, join: Join, options: Mapping[str, OptionValue] = {}
    ) -> Outcome:
        opening = Opened.on_terms(game_id, options, Terms(started_by="itself"))
        for _ in range(_ATTEMPTS):
            if slot := await self._slot_for(person.id, game_id, options):
                is_open = slot.stored is None or _has_room(slot.stored)
                # Also for the same table, whose wait may begin anew with this person.
                code = await self._store.swap(
                    slot.key, slot.code, (is_open and slot.code) or new_code(), 2 * PUBLIC_WAIT
                )
            else:
                code = new_code()
            outcome = await self._tables.open_or_join(code, opening, person, join, origin=FromQueue())
            if isinstance(outcome, Accepted) or outcome.code not in _CAME_SECOND:
                return outcome
        return Refusal("unavailable")

    async def waiting(
        self, person_id: PersonId, game_id: str, options: Mapping[str, OptionValue] = {}
    ) -> int:
        """At the table where this person would sit."""
        slot = await self._slot_for(person_id, game_id, options)
        return len(slot.stored.table.people) if slot and slot.stored and _has_room(slot.stored) else 0

    async def _slot_for(
        self, person_id: PersonId, game_id: str, options: Mapping[str, OptionValue]
    ) -> _Slot | None:
        """That of their own table, else of the fullest that takes them, else a free one."""
        first = self._key(game_id, options)
        keys = [first, *(f"{first}:{number}" for number in range(1, _SLOTS))]
        free, gathering = [], []
        for key, raw in zip(keys, await self._store.ask(*(("GET", key) for key in keys)), strict=True):
            code = raw and raw.decode()
            stored = await self._tables.get(code) if code else None
            if stored is None or not _has_room(stored):
                free.append(_Slot(key, code, stored))
            elif not await self._tables.keeps_out(person_id, Seating.at(stored)):
                rank = stored.seat_of(person_id) is not None, len(stored.table.people)
                gathering.append((rank, _Slot(key, code, stored)))
        return max(gathering, key=lambda each: each[0])[1] if gathering else next(iter(free), None)

    def _key(self, game_id: str, options: Mapping[str, OptionValue]) -> str:
        choices = GAMES[game_id].option_choices()
        changed = [f"{name}={value}" for name, value in sorted(options.items()) if value != choices[name][0]]
        return self._store.keys.named("public", game_id, *changed)


def _has_room(stored: StoredTable) -> bool:
    return stored.table.status == "lobby" and not is_full(stored.table)
