"""One person's open socket at a table: commands come in, and a whole snapshot goes out after every change."""

import asyncio
import contextlib
from typing import cast

import msgspec

from engine.game import Seat
from engine.games import GAMES
from engine.table.commands import Refusal
from features.tables.actions import close_app
from features.world import World
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.monitoring.errors import report
from infra.table_store.cache import Slot
from infra.table_store.stored_table import StoredTable
from locales.telling import phrases_of, refusal_text
from locales.words import Words
from webapp import messages as m
from webapp.frames import UNREADABLE, Close, Disconnected, Frames, read_message
from webapp.snapshots import Viewer
from webapp.socket_requests import carry_out

_NOTICES_KEPT = 6


class Connection:
    def __init__(
        self,
        frames: Frames,
        services: World,
        person: Person,
        words: Words,
        first: StoredTable,
        hello: m.Hello,
    ) -> None:
        self._frames = frames
        self._services = services
        self._person = person
        self._words = words
        self._code = first.code
        self._game_id = first.table.game.id
        self._wants_reactions = hello.reactions
        self._wants_talk = hello.talk
        self._has_news = asyncio.Event()
        self._slot: Slot
        self._is_stale = False
        self._notices: list[m.Reaction | m.Said | m.Error] = []
        self._viewer = Viewer(person.id, words)
        self._history: int | None = None

    def changed(self) -> None:
        self._is_stale = True
        self._has_news.set()

    def reacted(self, seat: Seat, name: str) -> None:
        if name in GAMES[self._game_id].phrases:
            if self._wants_talk:
                self._notify(m.Said(seat, name, phrases_of(self._game_id, self._words)[name]))
        elif self._wants_reactions:
            self._notify(m.Reaction(seat, cast(m.ReactionName, name)))

    def cut_off(self) -> None:
        self._notify(self.error(None, Refusal("unavailable")))

    def error(self, command_id: str | None, refusal: Refusal) -> m.Error:
        reason = refusal.reason if refusal.code == "illegal_move" else None
        return m.Error(command_id, refusal.code, refusal_text(refusal, self._game_id, self._words), reason)

    async def serve(self) -> None:
        async with self._services.cache.watching(self._code, self) as slot:
            if slot.stored is None:
                await self._services.tables.get(self._code)
            self._slot = slot
            await self._frames.send(self._snapshot())
            presence = self._services.presence.at_table(self._code, self._person.id)
            async with presence, asyncio.TaskGroup() as tasks:
                following = tasks.create_task(self._follow())
                while (frame := await self._frames.receive()) is not None:
                    await self._frames.send(await self._answer(frame))
                following.cancel()
            if slot.stored is not None and not self._frames.was_closed_by_us:
                await close_app(self._services, self._person, slot.stored)

    def _notify(self, notice: m.Reaction | m.Said | m.Error) -> None:
        self._notices = [*self._notices, notice][-_NOTICES_KEPT:]
        self._has_news.set()

    async def _follow(self) -> None:
        """Sends the news. A slow reader skips versions, so nothing queues up."""
        # `serve` finds out by itself that the peer has left. Raising here would cut its command off halfway.
        with contextlib.suppress(Disconnected):
            while True:
                await self._has_news.wait()
                self._has_news.clear()
                while self._notices or self._is_stale:
                    await self._frames.send(self._notices.pop(0) if self._notices else self._snapshot())

    def _snapshot(self) -> m.Snapshot:
        self._is_stale = False
        if (stored := self._slot.stored) is None:
            raise Close(m.CLOSE_NO_SUCH_TABLE, "no_such_table")
        if self._history not in (None, stored.history):
            # A failover lost entries. Versions never go back on one connection, so the client starts afresh.
            raise Close(m.CLOSE_TRY_AGAIN, "rewound")
        self._history = stored.history
        return self._viewer.snapshot(stored, now_ms())

    async def _answer(self, frame: str | bytes) -> m.ServerMessage:
        if not self._services.throttle.allows((self._person.id, self._code)):
            # Reading more slowly leaves the processor to the others.
            await asyncio.sleep(0.002)
            return self.error(_id_in(frame), Refusal("rate_limited"))
        try:
            message = read_message(frame)
        except UNREADABLE as error:
            return self.error(_id_in(frame), Refusal("bad_message", str(error)))
        if isinstance(message, m.Ping):
            return m.Pong(now_ms())
        if isinstance(message, m.Hello):
            return self.error(None, Refusal("bad_message", "`hello` comes once, first"))
        try:
            outcome = await carry_out(self._services, self._code, self._person, message)
        except Exception as error:
            report("A command failed", error, table=self._code)
            outcome = Refusal("unavailable")
        if isinstance(outcome, Refusal):
            return self.error(message.id, outcome)
        if isinstance(message, m.StandingOrder | m.Plan):
            self.changed()
        return outcome


def _id_in(frame: str | bytes) -> str | None:
    try:
        return msgspec.json.decode(frame, type=m.Request).id
    except UNREADABLE:
        return None
