"""Bringing a kept message up to date: by an edit, or by posting it anew."""

import contextlib
from collections.abc import AsyncIterator
from typing import Any

from bot.messages.kept import KeptMessage
from bot.telegram.outbox import (
    ChatGone,
    MessageGone,
    NotYet,
    SendsHeld,
    Silenced,
    TopicClosed,
    TopicGone,
    Unanswered,
)
from bot.text import Post
from engine.table.clock import MINUTE, is_from_wrong_clock
from engine.table.facts import Millis
from infra.chat.boards import Drawn
from infra.chat.budget import GAP
from infra.chat.edit_line import EditLine, Waiter
from infra.chat.places import Chat, Group, Inline, Private
from infra.clock import now_ms

BURIED_UNDER = 6
"""Messages, where we can count them."""
BURIED_AFTER = 4 * MINUTE
"""We see no talk, so an old message is taken to be buried."""
REPAINT_AFTER = MINUTE
_SUPERGROUP_IDS_BELOW = -(10**12)


async def draw(message: KeptMessage[Any]) -> Millis | None:
    drawn: Drawn = message.drawn
    placement = message.placement
    if not drawn.posted_at and placement.takes_over is not None:
        drawn.message_id, drawn.posted_at = placement.takes_over, now_ms()
        drawn.summoned_at = placement.summoned_at
    # Left over if a process died between posting a message and deleting the one before.
    await _delete_replaced(message)
    if message.is_asked_for:
        drawn.deletions = 0
    if placement.missed_at > drawn.missed_at:
        drawn.missed_at, drawn.deletions = placement.missed_at, 0
        drawn.repaint_at = drawn.repaint_at or now_ms()
    if drawn.is_unwanted:
        return None

    post_at = None
    if not isinstance(chat := message.place, Inline) and await _needs_posting(message, chat):
        try:
            await _post(message, chat)
        except SendsHeld as held:
            if drawn.message_id is None:
                raise
            post_at, message.is_held = held.until, True
        except Silenced as refusal:
            if drawn.message_id is None or message.is_asked_for:
                _give_up_closed_topic(message, refusal)
            if drawn.message_id is None or not isinstance(chat, Group):
                raise
            message.note_stays()
            return now_ms()
        else:
            return _earliest(drawn.repaint_at, message.changes_at)
    if drawn.message_id is None and not isinstance(chat, Inline):
        return None
    return _earliest(await _edit(message), post_at, drawn.repaint_at, message.changes_at)


async def _needs_posting(message: KeptMessage[Any], chat: Chat) -> bool:
    drawn: Drawn = message.drawn
    if message.is_asked_for or await message.is_owed_anew():
        return True
    if drawn.message_id is None or not message.comes_back:
        return message.comes_back
    if isinstance(chat, Private) or drawn.chapter in ("", message.chapter):
        return False
    # Only a supergroup numbers all its messages in one run.
    counts = chat.chat_id < _SUPERGROUP_IDS_BELOW
    if (
        counts
        and await message.context.groups.latest_message(chat.chat_id) - drawn.message_id >= BURIED_UNDER
    ):
        return True
    return now_ms() - drawn.posted_at >= BURIED_AFTER


async def _post(message: KeptMessage[Any], chat: Chat) -> None:
    drawn: Drawn = message.drawn
    async with in_turn(message):
        message_id, post = await message.send(chat)
    drawn.replaced_id, drawn.message_id = drawn.message_id, message_id
    drawn.posted_at, drawn.summoned_at, drawn.repaint_at = now_ms(), message.placement.summoned_at, 0
    _note_shown(message, post)
    # At once, since a message that is sent twice shows.
    await message.save()
    await _delete_replaced(message)


async def _edit(message: KeptMessage[Any]) -> Millis | None:
    drawn: Drawn = message.drawn
    context, can_wait = message.context, message.can_wait
    is_in_doubt = 0 < drawn.repaint_at <= now_ms()
    if (
        can_wait
        and not is_in_doubt
        and now_ms() < drawn.rests_until
        and not is_from_wrong_clock(drawn.rests_until - message.rest, now_ms())
    ):
        return drawn.rests_until
    post = await message.post()
    if post.digest == drawn.digest and not is_in_doubt:
        message.note_current()
        return None
    try:
        async with contextlib.nullcontext() if can_wait else in_turn(message):
            await context.outbox.edit(
                message.place,
                drawn.message_id,
                post,
                can_wait=can_wait,
                is_caption=message.is_caption,
                urgency=message.urgency,
            )
    except Unanswered:
        drawn.repaint_at = now_ms() + round(REPAINT_AFTER * context.time_scale)
        raise
    except TopicClosed as refusal:
        _give_up_closed_topic(message, refusal)
        raise
    except MessageGone:
        if isinstance(message.place, Inline):
            raise ChatGone from None
        drawn.message_id, drawn.deletions = None, drawn.deletions + 1
        return now_ms()
    _note_shown(message, post)
    if is_in_doubt:
        drawn.repaint_at = 0
    return None


@contextlib.asynccontextmanager
async def in_turn(message: KeptMessage[Any]) -> AsyncIterator[None]:
    """A group's next send or edit goes to the message that has waited longest, not to the quickest to ask."""
    if not isinstance(message.place, Group):
        yield
        return
    code, line = message.code, EditLine(message.context.store, message.place)
    waiters = await line.waiters()
    last = max([now_ms(), *(each.since + 1 for each in waiters.values())])
    since = waiters[code].since if code in waiters else last
    ahead = [each.asks_at for other, each in waiters.items() if (each.since, other) < (since, code)]
    try:
        if ahead:
            raise NotYet(max(now_ms(), min(ahead)) + round(GAP * message.context.time_scale))
        yield
    except NotYet as wait:
        # One that slow mode holds must not keep the others from their edits.
        if not isinstance(wait, SendsHeld):
            await line.wait(code, Waiter(since, wait.until))
        raise
    if code in waiters:
        await line.leave(code)


def _note_shown(message: KeptMessage[Any], post: Post) -> None:
    message.drawn.digest = post.digest
    if message.rest:
        message.drawn.rests_until = now_ms() + round(message.rest * message.context.time_scale)
    message.note_current()


def _give_up_closed_topic(message: KeptMessage[Any], refusal: Silenced) -> None:
    if (
        isinstance(refusal, TopicClosed)
        and isinstance(message.place, Group)
        and message.place.topic is not None
    ):
        raise TopicGone from None


async def _delete_replaced(message: KeptMessage[Any]) -> None:
    if message.drawn.replaced_id is not None and not isinstance(message.place, Inline):
        await message.context.outbox.delete(message.place, message.drawn.replaced_id)
        message.drawn.replaced_id = None


def _earliest(*moments: Millis | None) -> Millis | None:
    return min(filter(None, moments), default=None)
