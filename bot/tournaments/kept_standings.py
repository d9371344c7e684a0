"""A tournament's message, as the keeper sees it."""

from collections.abc import Sequence
from functools import partial

from bot.context import Context
from bot.messages.kept import KeptMessage, Step
from bot.telegram.send_queue import Urgency
from bot.text import Post
from bot.tournaments import champion, mentions, one_table
from bot.tournaments.message import tournament_post
from bot.tournaments.sheet import Sheet
from engine.table.clock import SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.tournaments import actions as tournaments
from features.tournaments import messages
from features.tournaments.stored_tournament import DrawnStandings
from infra.chat.places import Chat, Inline
from infra.redis.jobs import Job

REST = 5 * SECOND
REST_FOR_A_PERSON = SECOND // 2
"""Everybody may have the message in private, and all of those together then get two edits a second."""


async def read_standings(context: Context, job: Job) -> "KeptStandings | None":
    placement, drawn = await messages.messages_of(context.world).get(job.code, job.subject)
    stored = await tournaments.look_at(context.world, job.code)
    if placement is None or isinstance(placement.place, Inline) or isinstance(stored, Refusal):
        return None
    sheet = Sheet(stored, placement, await context.words_in(placement.place), context.links)
    return KeptStandings(context, sheet, drawn)


class KeptStandings(KeptMessage[DrawnStandings]):
    def __init__(self, context: Context, sheet: Sheet, drawn: DrawnStandings) -> None:
        super().__init__(context, messages.messages_of(context.world), sheet.stored.code, sheet.board, drawn)
        self._sheet = sheet
        self._state = sheet.stored.state

    async def post(self) -> Post:
        return tournament_post(self._sheet)

    async def send(self, chat: Chat) -> tuple[int, Post]:
        post, is_news = await self.post(), self._state.status == "open" and not self.drawn.posted_at
        return await self.context.outbox.send(chat, post, silent=not is_news), post

    async def move(self, old: Chat, new: Chat) -> None:
        await messages.move(self.context.world, self.code, old, new)

    @property
    def headline(self) -> str:
        """A private chat hears of a new round by its call."""
        sheet, state = self._sheet, self._state
        terms = state.game, state.options, state.rounds, state.turn_seconds, state.starts_at
        own = state.dealt if sheet.reader is None else sheet.entrant in state.entered
        return repr((state.status, sheet.page, terms, own, sheet.words.language))

    @property
    def chapter(self) -> str:
        return str(self._state.dealt)

    @property
    def urgency(self) -> Urgency:
        return Urgency.WATCHER if self.can_wait and not self.is_asked_for else Urgency.ANSWER

    @property
    def comes_back(self) -> bool:
        return self._state.is_live and self._sheet.reader is None

    @property
    def opened_at(self) -> Millis:
        return self._state.opened_at

    @property
    def rest(self) -> Millis:
        sheet = self._sheet
        return REST if sheet.reader is None else max(REST, len(sheet.stored.people) * REST_FOR_A_PERSON)

    @property
    def changes_at(self) -> Millis | None:
        return self.placement.menu_until if self._sheet.page == messages.STOPPING else None

    @property
    def steps(self) -> Sequence[Step]:
        ending = champion.announce if self._sheet.stored.one_table is None else one_table.call_in_group
        steps = (mentions.call_the_rest, ending) if self._sheet.reader is None else ()
        return [partial(step, self.context, self._sheet, self.drawn) for step in steps]

    def note_current(self) -> None:
        chapter = self.drawn.chapter
        super().note_current()
        if self.is_held:
            # Its rounds are few and long, so it comes down late and does not wait for the next.
            self.drawn.chapter = chapter
