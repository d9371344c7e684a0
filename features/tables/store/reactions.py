"""Players' reactions and set phrases. Whoever has the table open sees them at once."""

from msgspec import Struct

from engine.game import Seat
from engine.table.clock import DAY, SECOND
from engine.table.commands import Refusal
from features.world import World
from infra.accounts.people import Person
from infra.table_store.gates import Seating
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome

REST = 2 * SECOND


class Said(Struct, frozen=True):
    round: int
    phrase: str


class Reactions:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._tables = world.tables
        self._feed = world.feed

    async def send(self, code: str, person: Person, name: str) -> Outcome:
        if (stored := await self._tables.get(code)) is None:
            return Refusal("no_such_table")
        if isinstance(seat := await self._speaker(stored, person), Refusal):
            return seat
        await self._feed.react(code, seat, name)
        return Accepted(stored, stored.table.version)

    async def say(self, code: str, person: Person, phrase: str) -> Outcome:
        """A board in a chat is drawn later, so each seat's last phrase is kept for it."""
        if (stored := await self._tables.get(code)) is None:
            return Refusal("no_such_table")
        table = stored.table
        if phrase not in table.game.phrases:
            return Refusal("bad_message", f"`phrase` must be one of {', '.join(table.game.phrases)}")
        if table.status != "playing":
            return Refusal("wrong_status")
        if isinstance(seat := await self._speaker(stored, person), Refusal):
            return seat
        key, said = self._talk_key(code), f"{table.game.round(table.state)} {phrase}"
        async with self._store.pipeline() as pipeline:
            await pipeline.hset(key, seat, said).pexpire(key, DAY).execute()
        await self._feed.react(code, seat, phrase)
        return Accepted(stored, table.version)

    async def last_said(self, code: str) -> dict[Seat, Said]:
        latest = await self._store.redis.hgetall(self._talk_key(code))
        said = {int(seat): text.decode().split() for seat, text in latest.items()}
        return {seat: Said(int(round), phrase) for seat, (round, phrase) in said.items()}

    async def _speaker(self, stored: StoredTable, person: Person) -> Seat | Refusal:
        if (seat := stored.seat_of(person.id)) is None:
            return Refusal("not_seated")
        if refusal := await self._tables.keeps_out(person.id, Seating.at(stored)):
            return refusal
        if not await self._store.is_first(self._store.keys.of_table(f"reacted:{seat}", stored.code), REST):
            return Refusal("rate_limited")
        return seat

    def _talk_key(self, code: str) -> str:
        return self._store.keys.of_table("talk", code)
