"""One tap on a table's board, with the means to act on it."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.boards.registry import scene_of
from bot.buttons import TableTap
from bot.context import Context
from bot.handlers.taps import Answer, Tapper
from engine.game import Seat
from engine.table.commands import Refusal
from infra.changes import Request
from infra.stored_table import StoredTable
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

    def say(self, message_id: str, /, **arguments: str | int) -> Answer:
        return Answer(self.tapper.words(message_id, **arguments))

    async def submit(self, request: Request, done: Answer | Callable[[StoredTable], Answer]) -> Answer:
        outcome = await self.context.tables.submit(
            self.stored.code, self.tapper.person, request, self.tapper.tap_id
        )
        if isinstance(outcome, Refusal):
            return self.refused(outcome)
        return done if isinstance(done, Answer) else done(outcome.stored)

    def refused(self, refusal: Refusal) -> Answer:
        table, words = self.stored.table, self.tapper.words
        if (
            refusal.code == "not_host"
            and not table.opening.public
            and (host := table.seat_of(table.host)) is not None
        ):
            return self.say("chat-not-host", name=scene_of(self.stored, None, words).names[host])
        if refusal.code == "not_seated" and table.status == "lobby":
            return self.say("chat-join-first")
        if refusal.code == "wrong_status" and table.status != "over":
            return self.say("chat-already-started")
        return Answer(refusal_text(refusal, table.game.id, words))
