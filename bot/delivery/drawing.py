"""Bringing a board's message up to date: by an edit, or by posting it anew."""

from hashlib import blake2b

import msgspec

from bot.boards.board import board_post
from bot.boards.frame import Frame
from bot.context import Context
from bot.delivery import neighbours, next_game, reminders, results
from bot.delivery.framing import give_full_time
from bot.delivery.outbox import (
    ChatGone,
    MessageGone,
    SendsHeld,
    Silenced,
    TopicClosed,
    TopicGone,
    Unanswered,
)
from bot.delivery.send_queue import Urgency
from bot.delivery.urgency import headline_of, urgency_of
from bot.text import Post
from engine.table.clock import MINUTE, SECOND
from engine.table.facts import Millis
from infra.chat.boards import Board, Drawn
from infra.chat.places import Group, Inline, Private
from infra.clock import now_ms
from infra.monitoring.metrics import OUTBOX_DELAY_SECONDS

BURIED_UNDER = 6
"""Messages, where we can count them."""
BURIED_AFTER = 4 * MINUTE
"""We see no talk, so an old board is taken to be buried."""
REPAINT_AFTER = MINUTE
_SUPERGROUP_IDS_BELOW = -(10**12)


async def draw(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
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
        can_wait = headline == drawn.headline or (table.status == "playing" and not table.awaited_people)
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
    give_full_time(frame.stored, drawn)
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


def _chapter(frame: Frame) -> str:
    table = frame.stored.table
    has_rounds = table.status == "playing" and not frame.is_played_elsewhere
    return f"round {table.game.round(table.state)}" if has_rounds else table.status
