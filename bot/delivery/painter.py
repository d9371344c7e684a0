"""The job that keeps one board up to date. It always draws the newest state, so changes merge."""

import asyncio
from hashlib import blake2b

import msgspec
import structlog

from actions.accounts import note_blocked
from actions.boards import awaited_newcomers, leave_private_topic
from actions.groups import follow_to_supergroup, move_table
from actions.live_boards import plays_elsewhere
from actions.splitting import split_on_offer
from bot.boards.board import board_post
from bot.boards.frame import Frame
from bot.context import Context
from bot.delivery import neighbours, next_game, reminders, results, seasons
from bot.delivery.outbox import (
    ChatGone,
    ChatMoved,
    MessageGone,
    NotYet,
    SendsHeld,
    Silenced,
    TopicClosed,
    TopicGone,
    Unanswered,
    Undelivered,
)
from bot.delivery.send_queue import LineTooLong, Urgency
from bot.delivery.urgency import headline_of, urgency_of
from bot.text import Post
from engine.table.clock import MINUTE, SECOND
from engine.table.facts import Millis
from infra.chat.boards import Board, Drawn
from infra.chat.fair_clock import MOST_FAILURES as MOST_FAILURES
from infra.chat.fair_clock import full_time_from
from infra.chat.places import Chat, Group, Inline, Private
from infra.clock import now_ms
from infra.monitoring.metrics import OUTBOX_DELAY_SECONDS
from infra.redis.jobs import Job
from infra.table_store.stored_table import StoredTable
from locales.languages import language_for
from locales.words import words_for

log = structlog.get_logger(__name__)

BURIED_UNDER = 6
"""Messages, where we can count them."""
BURIED_AFTER = 4 * MINUTE
"""We see no talk, so an old board is taken to be buried."""
FAILURES_WHILE_DOWN = 5
REPAINT_AFTER = MINUTE
_SUPERGROUP_IDS_BELOW = -(10**12)


class Painter:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def __call__(self, job: Job) -> Millis | None:
        context = self._context
        if context.links.identity is None:
            return now_ms() + SECOND
        if not context.queue.has_line:
            return await self._paint(job)
        if (found := await self._load(job)) is None:
            return None
        try:
            async with context.queue.place(urgency_of(*found)):
                return await self._paint(job)
        except LineTooLong as line:
            return line.until

    async def _load(self, job: Job) -> tuple[StoredTable, Board, Drawn] | None:
        (board, drawn), stored = await asyncio.gather(
            self._context.boards.get(job.code, job.subject), self._context.tables.get(job.code)
        )
        return None if board is None or stored is None else (stored, board, drawn)

    async def _paint(self, job: Job) -> Millis | None:
        if (found := await self._load(job)) is None:
            return None
        context, (stored, board, drawn) = self._context, found
        place = board.place
        words = (
            words_for(language_for(board.language))
            if isinstance(place, Inline)
            else await context.words_in(place)
        )
        talk = await context.talk_at(stored, place)
        newcomers = await awaited_newcomers(context.world, stored)
        is_crowded_out, split = False, []
        if isinstance(place, Group):
            is_crowded_out = drawn.played_elsewhere or await plays_elsewhere(context.world, place, stored)
            # To the end, so that its players are not sent back and forth.
            drawn.played_elsewhere = is_crowded_out and stored.table.status == "playing"
            if stored.table.status == "lobby":
                split = await split_on_offer(context.world, place, stored)
        _give_full_time(stored, drawn)
        deadline, is_busy = drawn.deadline_at(stored.table), context.queue.is_crowded
        frame = Frame(
            stored, board, words, context.links, talk, newcomers, is_crowded_out, split, deadline, is_busy
        )
        try:
            return await self._do_steps(frame, drawn)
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

    async def _do_steps(self, frame: Frame, drawn: Drawn) -> Millis | None:
        """One step that must wait, or fails, does not hold up the others."""
        context, failures, has_waited = self._context, 0, False
        moments = []
        for step in (
            neighbours.tell_moved,
            _draw,
            reminders.remind,
            neighbours.call_players,
            neighbours.tell_lobbies,
            next_game.announce,
            next_game.hand_on,
            next_game.recount,
            seasons.announce,
        ):
            before = msgspec.structs.replace(drawn)
            try:
                moments.append(await step(context, frame, drawn))
            except NotYet as wait:
                has_waited = True
                moments.append(wait.until)
            except (ChatGone, ChatMoved):
                raise
            except Undelivered as error:
                # However long Telegram is down, the board is tried again, and soon enough.
                most = FAILURES_WHILE_DOWN if isinstance(error, Unanswered) else MOST_FAILURES
                failures = drawn.failures = max(failures, min(most, drawn.failures + 1))
                log.warning("Telegram did not take a message", table=frame.stored.code, error=repr(error))
                if failures < MOST_FAILURES:
                    moments.append(now_ms() + round(2 ** (failures - 1) * SECOND * context.time_scale))
            if drawn != before:
                await context.boards.save_drawn(frame.stored.code, frame.board.place, drawn)
        # Only now: else a board that is up to date would undo the back-off of a step that keeps failing.
        if drawn.failures and not failures and not has_waited:
            drawn.failures = 0
            await context.boards.save_drawn(frame.stored.code, frame.board.place, drawn)
        return min((moment for moment in moments if moment is not None), default=None)


async def _leave_topic(context: Context, stored: StoredTable, place: Chat, drawn: Drawn) -> Millis | None:
    if isinstance(place, Private):
        await leave_private_topic(context.world, stored.code, place)
        return now_ms()
    await move_table(context.world, stored, place, Group(place.chat_id))
    for message_id in filter(None, (drawn.message_id, drawn.reminder_id)):
        await context.outbox.delete(place, message_id)
    return None


async def _draw(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    table, board = frame.stored.table, frame.board
    headline, chapter = headline_of(frame.stored, board, drawn), _chapter(frame)
    urgency = urgency_of(frame.stored, board, drawn)
    results.note_whether_owed(frame, drawn)
    if not drawn.posted_at and board.takes_over is not None:
        drawn.message_id, drawn.posted_at, drawn.summoned_at = board.takes_over, now_ms(), board.summoned_at

    # Left over if a process died between posting a board and deleting the one before.
    await _delete_replaced(context, frame, drawn)
    if board.summoned_at > drawn.summoned_at:
        drawn.deletions = 0
    if drawn.deletions > 1:
        return None
    is_new_chapter = chapter != drawn.chapter
    is_in_doubt = 0 < drawn.repaint_at <= now_ms()
    posted, post_at = None, 0
    if await _needs_posting(context, frame, drawn):
        try:
            async with neighbours.in_turn(context, frame):
                posted = await _post(context, frame, drawn, urgency)
        except SendsHeld as held:
            if drawn.message_id is None:
                raise
            post_at = held.until
        except Silenced as refusal:
            if drawn.message_id is None or board.summoned_at > drawn.summoned_at:
                _give_up_closed_topic(board, refusal)
            if drawn.message_id is None or not isinstance(board.place, Group):
                raise
            # It stays where it is, and the next run edits it there.
            await next_game.remember_choices(context, frame)
            drawn.chapter, drawn.summoned_at = chapter, board.summoned_at
            drawn.owes_result = drawn.picture_failed = False
            return now_ms()
    post = posted or await _post_of(context, frame, drawn)
    digest = _digest(post)
    if posted is None and (digest != drawn.digest or is_in_doubt):
        awaits_a_person = table.status != "playing" or any(
            not table.players[s].computer for s in table.to_move
        )
        can_wait = headline == drawn.headline or not awaits_a_person
        try:
            async with neighbours.in_turn(context, frame, can_wait=can_wait):
                await context.outbox.edit(
                    board.place,
                    drawn.message_id,
                    post,
                    can_wait=can_wait,
                    is_caption=drawn.has_picture,
                    urgency=urgency,
                )
        except Unanswered:
            drawn.repaint_at = now_ms() + round(REPAINT_AFTER * context.time_scale)
            raise
        except TopicClosed as refusal:
            _give_up_closed_topic(board, refusal)
            raise
        except MessageGone:
            if isinstance(board.place, Inline):
                raise ChatGone from None
            drawn.message_id, drawn.deletions = None, drawn.deletions + 1
            return now_ms()
    if digest != drawn.digest:
        OUTBOX_DELAY_SECONDS.observe((now_ms() - table.changed_at) / SECOND)
    if is_new_chapter:
        await next_game.remember_choices(context, frame)
    # Again, since Telegram may have held the call.
    _give_full_time(frame.stored, drawn)
    drawn.digest, drawn.chapter = digest, chapter
    drawn.headline = headline_of(frame.stored, board, drawn)
    if is_in_doubt:
        drawn.repaint_at = 0
    return min(filter(None, (drawn.repaint_at, post_at)), default=None)


def _give_up_closed_topic(board: Board, refusal: Silenced) -> None:
    if isinstance(refusal, TopicClosed) and isinstance(board.place, Group) and board.place.topic is not None:
        raise TopicGone from None


async def _needs_posting(context: Context, frame: Frame, drawn: Drawn) -> bool:
    place, table = frame.board.place, frame.stored.table
    if isinstance(place, Inline):
        return False
    if drawn.message_id is None or drawn.owes_result or frame.board.summoned_at > drawn.summoned_at:
        return True
    if isinstance(place, Private):
        return await reminders.is_called_by_board(context, frame, drawn)
    if not drawn.chapter or _chapter(frame) == drawn.chapter or table.status == "closed":
        return False
    # Only a supergroup numbers all its messages in one run.
    counts = place.chat_id < _SUPERGROUP_IDS_BELOW
    if counts and await context.groups.latest_message(place.chat_id) - drawn.message_id >= BURIED_UNDER:
        return True
    return now_ms() - drawn.posted_at >= BURIED_AFTER


async def _post_of(context: Context, frame: Frame, drawn: Drawn) -> Post:
    if frame.stored.table.status == "over":
        return await results.post_of(context, frame, under_picture=drawn.has_picture)
    return board_post(frame)


async def _post(context: Context, frame: Frame, drawn: Drawn, urgency: Urgency) -> Post:
    place, table = frame.board.place, frame.stored.table
    assert not isinstance(place, Inline)
    if table.status == "over":
        message_id, post = await results.send(context, frame, drawn, place)
        # Saved with the message's id, so that a process that dies now has not left it owed.
        drawn.chapter = _chapter(frame)
    elif isinstance(place, Private) and await reminders.is_called_by_board(context, frame, drawn):
        post = board_post(frame)
        message_id = await context.outbox.send(
            place, post, silent=await reminders.is_night(context, place), urgency=urgency
        )
        drawn.reminded_turn = table.turn
    else:
        post = board_post(frame)
        message_id = await context.outbox.send(
            place, post, silent=bool(drawn.posted_at) or table.status != "lobby", urgency=urgency
        )
    drawn.replaced_id = drawn.message_id
    drawn.message_id, drawn.posted_at, drawn.summoned_at = message_id, now_ms(), frame.board.summoned_at
    await context.boards.save_drawn(frame.stored.code, place, drawn)
    await _delete_replaced(context, frame, drawn)
    return post


async def _delete_replaced(context: Context, frame: Frame, drawn: Drawn) -> None:
    if drawn.replaced_id is not None and not isinstance(place := frame.board.place, Inline):
        await context.outbox.delete(place, drawn.replaced_id)
        drawn.replaced_id = None


def _digest(post: Post) -> bytes:
    buttons = [(key.text, key.callback_data, key.url) for row in post.keyboard for key in row]
    return blake2b(msgspec.msgpack.encode([post.html, buttons]), digest_size=8).digest()


def _give_full_time(stored: StoredTable, drawn: Drawn) -> None:
    """Until the board shows the turn, its readers' time has not begun."""
    table = stored.table
    if table.deadline is None or drawn.shows_turn(table):
        return
    if (deadline := full_time_from(now_ms(), table)) > table.deadline:
        drawn.late_turn, drawn.late_deadline = table.turn, deadline


def _chapter(frame: Frame) -> str:
    table = frame.stored.table
    has_rounds = table.status == "playing" and not frame.is_played_elsewhere
    return f"round {table.game.round(table.state)}" if has_rounds else table.status
