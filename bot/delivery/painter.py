"""The job that keeps one board up to date. It always draws the newest state, so changes merge."""

import asyncio

import structlog
from msgspec.structs import replace

from actions.accounts import note_blocked
from actions.boards import leave_private_topic
from actions.groups import follow_to_supergroup, move_table
from bot.boards.frame import Frame
from bot.context import Context
from bot.delivery import neighbours, next_game, reminders, results, seasons
from bot.delivery.drawing import draw
from bot.delivery.framing import read_frame
from bot.delivery.outbox import (
    ChatGone,
    ChatMoved,
    NotYet,
    TopicGone,
    Unanswered,
    Undelivered,
)
from bot.delivery.send_queue import LineTooLong
from bot.delivery.urgency import urgency_of
from engine.table.clock import SECOND
from engine.table.facts import Millis
from infra.chat.boards import Drawn
from infra.chat.fair_clock import MOST_FAILURES
from infra.chat.places import Chat, Group, Inline, Private
from infra.clock import now_ms
from infra.redis.jobs import Job
from infra.table_store.stored_table import StoredTable

log = structlog.get_logger(__name__)

FAILURES_WHILE_DOWN = 5

_STEPS = (
    neighbours.tell_moved,
    draw,
    reminders.remind,
    neighbours.call_players,
    neighbours.tell_lobbies,
    next_game.announce,
    next_game.hand_on,
    next_game.recount,
    seasons.announce,
    results.get_ready,
)


class Painter:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def __call__(self, job: Job) -> Millis | None:
        context = self._context
        if context.links.identity is None:
            return now_ms() + SECOND
        if not context.queue.is_long:
            return await self._paint(job)
        (board, drawn), stored = await asyncio.gather(
            context.boards.get(job.code, job.subject), context.tables.get(job.code)
        )
        if board is None or stored is None:
            return None
        try:
            async with context.queue.place(urgency_of(stored, board, drawn)):
                return await self._paint(job)
        except LineTooLong as line:
            return line.until

    async def _paint(self, job: Job) -> Millis | None:
        context = self._context
        if (found := await read_frame(context, job.code, job.subject)) is None:
            return None
        frame, drawn = found
        stored, place = frame.stored, frame.board.place
        try:
            return await self._do_steps(job, frame, drawn)
        except ChatMoved as moved:
            assert isinstance(place, Group)
            await follow_to_supergroup(context.world, place.chat_id, moved.chat_id)
            await move_table(context.world, stored, place, Group(moved.chat_id))
        except ChatGone as gone:
            if isinstance(gone, TopicGone) and not isinstance(place, Inline) and place.topic is not None:
                return await _leave_topic(context, stored, place, drawn)
            if isinstance(place, Private):
                await note_blocked(context.world, place.chat_id)
        await context.boards.remove(job.code, place)
        return None

    async def _do_steps(self, job: Job, frame: Frame, drawn: Drawn) -> Millis | None:
        """One step that must wait, or fails, does not hold up the others."""
        context, failures, has_waited = self._context, 0, False
        moments, saved = [], replace(drawn)
        try:
            for step in _STEPS:
                before = replace(drawn)
                try:
                    moments.append(await step(context, frame, drawn))
                except NotYet as wait:
                    has_waited = True
                    moments.append(wait.until)
                except (ChatGone, ChatMoved):
                    raise
                except Undelivered as error:
                    failures = drawn.failures = max(failures, _failures_after(error, drawn))
                    log.warning("Telegram did not take a message", table=job.code, error=repr(error))
                    if failures < MOST_FAILURES:
                        moments.append(now_ms() + round(2 ** (failures - 1) * SECOND * context.time_scale))
                # An edit may be made twice. What else has been sent is saved at once, so that it is not.
                if step is not draw and drawn != before:
                    await context.boards.save_drawn(job.code, frame.board.place, saved := replace(drawn))
            # Only now: else a board that is up to date would undo the back-off of a step that keeps failing.
            if not failures and not has_waited:
                drawn.failures = 0
        except (ChatGone, ChatMoved):
            # The board leaves this place, or begins afresh at it.
            saved = drawn
            raise
        finally:
            if drawn != saved:
                await context.boards.save_drawn(job.code, frame.board.place, drawn)
        return min((moment for moment in moments if moment is not None), default=None)


def _failures_after(error: Undelivered, drawn: Drawn) -> int:
    """However long Telegram is down, the board is tried again, and soon enough."""
    return min(FAILURES_WHILE_DOWN if isinstance(error, Unanswered) else MOST_FAILURES, drawn.failures + 1)


async def _leave_topic(context: Context, stored: StoredTable, place: Chat, drawn: Drawn) -> Millis | None:
    if isinstance(place, Private):
        await leave_private_topic(context.world, stored.code, place)
        return now_ms()
    await move_table(context.world, stored, place, Group(place.chat_id))
    for message_id in filter(None, (drawn.message_id, drawn.reminder_id)):
        await context.outbox.delete(place, message_id)
    return None
