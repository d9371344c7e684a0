"""Reading and changing tournaments. Each is one value, and the loser of a race decides again."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from engine.games import GAMES
from engine.seats import with_item
from engine.table.clock import DAY, MINUTE
from engine.table.commands import Refusal
from engine.tournament import rules
from engine.tournament.state import ENTRANTS, Entrant, Tournament
from features.tournaments.jobs import DIRECT, DRAW_STANDINGS, TELL_ENTRANT
from features.tournaments.stored_tournament import DrawnStandings, StoredTournament
from features.world import World
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.chat.boards import Boards
from infra.chat.places import Private
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.keys import FORMAT, is_code, partition_of

LOOK_AGAIN = MINUTE
"""At a round's tables, in case one has ended unheard."""
MOST_KNOWN = 5 * ENTRANTS[-1]
"""People who were ever entered in one."""
_LATEST = 20
_ENTERED = "entered"
"""The index of those that a person has entered, or has in their private chat."""
_RUNNING = "entered-running"
"""Of those, the ones that were live when last seen, however many came after them."""
_COMMIT = Path(__file__).with_name("commit.lua")

Step = Callable[[StoredTournament], StoredTournament | Refusal]


class Tournaments:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._jobs = world.jobs
        self._groups = world.groups
        self._data_index = world.data_index
        self._record_lifetime = world.record_days * DAY
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.messages = Boards(
            world.store, world.jobs, world.data_index, DRAW_STANDINGS, _ENTERED, DrawnStandings
        )
        """Where its standings are shown. Every change has them drawn again."""

    async def get(self, code: str) -> StoredTournament | None:
        return (await self._read(code))[1]

    async def live_for(self, person_id: PersonId) -> list[StoredTournament]:
        """Those that they have entered, also if they have left since. Newest first."""
        index = self._data_index
        entered, running = await asyncio.gather(
            index.noted(person_id, _ENTERED), index.noted(person_id, _RUNNING)
        )
        # Release 0.1.0 kept the first index alone.
        wanted = {*running, *entered[-_LATEST:]}
        found = await self._newest_first([code for code in entered if code in wanted])
        await index.drop(
            person_id, _RUNNING, {s.code for s in found if not s.state.is_live}.intersection(running)
        )
        return [stored for stored in found if stored.state.is_live]

    async def running_for(self, person_id: PersonId) -> list[StoredTournament]:
        """Those that they host, play in, or can come back to."""
        return [
            stored
            for stored in await self.live_for(person_id)
            if stored.is_host(person_id)
            or stored.entrant_of(person_id) in (*stored.state.entered, *stored.state.absent)
        ]

    async def finished_for(self, person_id: PersonId) -> list[StoredTournament]:
        """The latest that they hosted or played in, of those that got as far as a score."""
        found = await self._newest_first((await self._data_index.noted(person_id, _ENTERED))[-5 * _LATEST :])
        return [
            stored
            for stored in found
            if not stored.state.is_live
            and stored.state.has_scores
            and stored.entrant_of(person_id) is not None
        ][:_LATEST]

    async def held_in(self, league: int) -> list[StoredTournament]:
        """A group's latest."""
        codes = await self._store.redis.zrange(self._held_key(league), -5 * _LATEST, -1)
        return await self._newest_first([code.decode() for code in codes])

    def turn(self, name: str) -> asyncio.Lock:
        """For those in this process who must not decide at once."""
        return self._locks.setdefault(name, asyncio.Lock())

    async def open(self, new: StoredTournament, host: Person | None) -> StoredTournament | Refusal:
        """A code that is in use is refused with `table_exists`."""
        if host is not None:
            await self._note(host, new.code)
            [host] = await self._groups.as_shown(new.league, [host])
        if new.league is not None:
            now, longest = now_ms(), rules.FARTHEST_START + lifetimes.LONGEST_GAME + self._record_lifetime
            await self._store.run("note", [self._held_key(new.league)], new.code, now, now + longest)
        first = new if host is None else _joined(new, host)
        if isinstance(first, Refusal) or await self._write(b"", new, first):
            return first
        return Refusal("table_exists", "tournament")

    async def join(self, code: str, person: Person) -> StoredTournament | Refusal:
        if (found := await self.get(code)) is None:
            return Refusal("no_such_tournament")
        await self._note(person, code)
        [person] = await self._groups.as_shown(found.league, [person])
        return await self._change(code, lambda stored: _joined(stored, person))

    async def rename(self, found: StoredTournament, person: Person) -> None:
        [person] = await self._groups.as_shown(found.league, [person])

        def step(stored: StoredTournament) -> StoredTournament:
            return replace(
                stored, people=tuple(person if each.id == person.id else each for each in stored.people)
            )

        await self._change(found.code, step)

    async def change(
        self, code: str, rule: Callable[[Tournament], Tournament | Refusal]
    ) -> StoredTournament | Refusal:
        def step(stored: StoredTournament) -> StoredTournament | Refusal:
            state = rule(stored.state)
            return state if isinstance(state, Refusal) else stored.with_state(state)

        return await self._change(code, step)

    async def export(self, person: Person) -> list[dict[str, Any]]:
        found = [await self.get(code) for code in await self._data_index.noted(person.id, _ENTERED)]
        entries = []
        for stored in filter(None, found):
            message, _ = await self.messages.get(stored.code, Private(person.id).key)
            if (entrant := stored.entrant_of(person.id)) is not None or message is not None:
                entry = {"code": stored.code} if entrant is None else _entry(stored, entrant)
                entries.append({**entry, "has_private_message": message is not None})
        return entries

    async def erase(self, person: Person) -> None:
        for code in await self._data_index.noted(person.id, _ENTERED):
            await self.messages.remove(code, Private(person.id))
            await self._change(code, lambda stored: _forgotten(stored, person))
        for index in (_RUNNING, _ENTERED):
            await self._data_index.erase(person.id, index)

    async def _note(self, person: Person, code: str) -> None:
        for index in (_ENTERED, _RUNNING):
            await self._data_index.note(person.id, index, code)

    async def _newest_first(self, codes: list[str]) -> list[StoredTournament]:
        return list(filter(None, await asyncio.gather(*map(self.get, reversed(codes)))))

    async def _change(self, code: str, step: Step) -> StoredTournament | Refusal:
        # Those in this process take turns: else two hundred who join at once would each lose most races.
        async with self.turn(code):
            while True:
                tag, before = await self._read(code)
                if before is None:
                    return Refusal("no_such_tournament")
                after = step(before)
                if isinstance(after, Refusal) or after == before or await self._write(tag, before, after):
                    return after

    async def _read(self, code: str) -> tuple[bytes, StoredTournament | None]:
        if not is_code(code):
            return b"", None
        tag, value = await self._store.redis.hmget(self._key("tournament", code), ["tag", "value"])
        if tag is None or value is None:
            return b"", None
        stored = msgspec.msgpack.decode(value, type=StoredTournament)
        if stored.format != FORMAT:
            raise ValueError(f"a tournament's format is {stored.format}, and this program reads {FORMAT}")
        if (state := stored.state).status == "open":
            stored = stored.with_state(replace(state, options=GAMES[state.game].as_chosen(state.options)))
        return tag, stored

    async def _write(self, tag: bytes, before: StoredTournament, after: StoredTournament) -> bool:
        code, state, now = after.code, after.state, now_ms()
        if state.ended_at is None:
            wake_at = rules.wake_at(state) or now + LOOK_AGAIN
            if state.status == "playing":
                # Its moments may be those of a clock that has been set back since.
                wake_at = min(wake_at, now + LOOK_AGAIN)
            lifetime = rules.FARTHEST_START + lifetimes.LONGEST_GAME
        else:
            wake_at, lifetime = now, max(1, state.ended_at + self._record_lifetime - now)
        is_written = await self._store.run(
            _COMMIT,
            [
                self._key("tournament", code),
                self._key("boards", code),
                self._store.keys.of_partition("jobs", partition_of(code)),
            ],
            f"{DIRECT.name}:{code}",
            DRAW_STANDINGS.of(code),
            tag,
            os.urandom(8),
            msgspec.msgpack.encode(after),
            wake_at,
            now,
            lifetime,
            *(TELL_ENTRANT.of(code, entrant) for entrant in _who_has_news(before.state, state)),
        )
        self._jobs.expect(code, now)
        return bool(is_written)

    def _held_key(self, league: int) -> str:
        return self._store.keys.named("group", league, "held")

    def _key(self, kind: str, code: str) -> str:
        return self._store.keys.of_table(kind, code)


def _who_has_news(before: Tournament, after: Tournament) -> list[Entrant]:
    """Of a new plan, the reminder, a new round, being left out, the end, or the table in its place."""
    if after.has_one_table > before.has_one_table:
        return list(after.entered)
    if after.dealt > before.dealt:
        return [entrant for meeting in after.meetings for entrant in meeting.entrants]
    if after.is_live < before.is_live:
        played = {entrant for round in after.drawn for meeting in round for entrant in meeting.entrants}
        return sorted({*after.entered, *played, *([] if after.host is None else [after.host])})
    if after.reminded > before.reminded or after.replanned_at != before.replanned_at:
        return list(after.entered)
    return [entrant for entrant in after.absent if entrant not in before.absent]


def _joined(stored: StoredTournament, person: Person) -> StoredTournament | Refusal:
    if (entrant := stored.entrant_of(person.id)) is None:
        if len(stored.people) >= MOST_KNOWN:
            return Refusal("table_full", "tournament")
        entrant, stored = Entrant(len(stored.people)), replace(stored, people=(*stored.people, person))
    if isinstance(state := rules.join(stored.state, entrant), Refusal):
        return state
    return replace(stored, state=state, people=with_item(stored.people, entrant, person))


def _forgotten(stored: StoredTournament, person: Person) -> StoredTournament:
    if (entrant := stored.entrant_of(person.id)) is None:
        return stored
    return replace(
        stored, state=rules.forget(stored.state, entrant), people=with_item(stored.people, entrant, FORGOTTEN)
    )


def _entry(stored: StoredTournament, entrant: Entrant) -> dict[str, Any]:
    state, own = stored.state, [each for each in stored.standings if each.entrant == entrant]
    return {
        "code": stored.code,
        "game": state.game,
        "status": state.status,
        "opened_at": state.opened_at,
        "name": stored.people[entrant].name,
        "host": state.host == entrant,
        "entered": entrant in state.entered,
        "points": own[0].points if own else None,
        "place": own[0].place if own else None,
    }
