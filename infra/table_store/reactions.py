"""Players' reactions. They are not stored: whoever has the table open sees them."""

from engine.table.clock import SECOND
from engine.table.commands import Refusal
from infra.accounts.people import Person
from infra.redis.store import Store
from infra.table_store.feed import Feed
from infra.table_store.tables import Accepted, Outcome, Tables

REST = 2 * SECOND


class Reactions:
    def __init__(self, store: Store, tables: Tables, feed: Feed) -> None:
        self._store = store
        self._tables = tables
        self._feed = feed

    async def send(self, code: str, person: Person, name: str) -> Outcome:
        if (stored := await self._tables.get(code)) is None:
            return Refusal("no_such_table")
        if (seat := stored.seat_of(person.id)) is None:
            return Refusal("not_seated")
        if not await self._store.is_first(self._store.keys.of_table(f"reacted:{seat}", code), REST):
            return Refusal("rate_limited")
        await self._feed.react(code, seat, name)
        return Accepted(stored, stored.table.version)
