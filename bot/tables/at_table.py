"""One tap on a table's board, with the means to act on it."""

from dataclasses import dataclass

from bot.boards.registry import scene_of
from bot.buttons import TableTap
from bot.context import Context
from bot.handlers.taps import Answer, Tapper
from bot.tables.panel import PrivatePanel
from engine.game import Seat
from engine.table.commands import Refusal
from features.tables import actions as tables
from infra.chat.places import Group
from infra.table_store.changes import Request
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Outcome
from locales.telling import refusal_text


@dataclass(frozen=True)
class AtTable:
    context: Context
    tapper: Tapper
    tap: TableTap
    stored: StoredTable

    @property
    def seat(self) -> Seat | None:
        return self.stored.seat_of(self.tapper.person.id)

    @property
    def panel(self) -> PrivatePanel | None:
        """The tapper's, if the tap was on a group's shared board."""
        place = self.tapper.place
        if not isinstance(place, Group) or self.tapper.whisper_id is not None:
            return None
        return PrivatePanel(self.context, self.tapper, place, self.stored.code)

    def say(self, message_id: str, /, **arguments: str | int) -> Answer:
        return Answer(self.tapper.words(message_id, **arguments))

    async def act(self, request: Request) -> Outcome:
        return await tables.act(
            self.context.world, self.tapper.person, self.stored.code, request, self.tapper.tap_id
        )

    async def submit(self, request: Request, done: Answer) -> Answer:
        outcome = await self.act(request)
        return self.refused(outcome) if isinstance(outcome, Refusal) else done

    def refused(self, refusal: Refusal) -> Answer:
        table, words = self.stored.table, self.tapper.words
        if refusal.code == "not_host" and (host := table.seat_of(table.host)) is not None:
            return self.say("chat-not-host", name=scene_of(self.stored, None, words).names[host])
        if refusal.code == "not_seated" and table.status == "lobby":
            return self.say("chat-join-first")
        if refusal.code == "wrong_status" and refusal.reason is None and table.status != "over":
            return self.say("chat-already-started")
        return Answer(refusal_text(refusal, table.game.id, words))
