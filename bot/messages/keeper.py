"""The job that keeps one message current. It always draws the newest state, so changes merge."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import structlog
from msgspec.structs import replace

from bot.context import Context
from bot.messages.drawing import draw
from bot.messages.kept import KeptMessage, Step
from bot.telegram.outbox import ChatGone, ChatMoved, NotYet, TopicGone, Unanswered, Undelivered
from bot.telegram.send_queue import LineTooLong
from engine.table.clock import SECOND
from engine.table.facts import Millis
from features.groups.actions import follow_to_supergroup
from features.people.actions import note_blocked
from infra.chat.boards import MOST_FAILURES, Drawn
from infra.chat.places import Group, Inline, Private
from infra.clock import now_ms
from infra.redis.jobs import Job

log = structlog.get_logger(__name__)

FAILURES_WHILE_DOWN = 5
Reader = Callable[[Context, Job], Awaitable[KeptMessage[Any] | None]]
"""Gives the message that a job is about, or None if there is none to keep."""


async def keep(read: Reader, context: Context, job: Job) -> Millis | None:
    if context.links.identity is None:
        return now_ms() + SECOND
    if (message := await read(context, job)) is None:
        return None
    if not context.queue.is_long:
        return await _keep_in_reach(message)
    try:
        async with context.queue.place(message.urgency):
            message = await read(context, job)
            return None if message is None else await _keep_in_reach(message)
    except LineTooLong as line:
        return line.until


async def _keep_in_reach(message: KeptMessage[Any]) -> Millis | None:
    """It follows its group to a new id, and leaves a topic or a chat that is gone."""
    world, place = message.context.world, message.place
    try:
        return await _do_steps(message)
    except ChatMoved as moved:
        assert isinstance(place, Group)
        await follow_to_supergroup(world, place.chat_id, moved.chat_id)
        await message.move(place, Group(moved.chat_id))
    except ChatGone as gone:
        if isinstance(gone, TopicGone) and not isinstance(place, Inline) and place.topic is not None:
            await message.move(place, replace(place, topic=None))
            return None
        if isinstance(place, Private):
            await note_blocked(world, place.chat_id)
        await message.store.remove(message.code, place)
    return None


async def _do_steps(message: KeptMessage[Any]) -> Millis | None:
    """One step that must wait, or fails, does not hold up the others."""
    drawn: Drawn = message.drawn
    moments, failures, has_waited, saved = [], 0, False, replace(drawn)
    drawing: Step = partial(draw, message)
    try:
        for step in (drawing, *message.steps, *_news_under(message)):
            before = replace(drawn)
            try:
                moments.append(await step())
            except NotYet as wait:
                has_waited = True
                moments.append(wait.until)
            except (ChatGone, ChatMoved):
                raise
            except Undelivered as error:
                # However long Telegram is down, the message is tried again, and soon enough.
                most = FAILURES_WHILE_DOWN if isinstance(error, Unanswered) else MOST_FAILURES
                failures = drawn.failures = max(failures, min(most, drawn.failures + 1))
                log.warning("Telegram did not take a message", code=message.code, error=repr(error))
                if not drawn.is_given_up:
                    moments.append(
                        now_ms() + round(2 ** (failures - 1) * SECOND * message.context.time_scale)
                    )
            # An edit may be made twice. What else has been sent is saved at once, so that it is not.
            if step is not drawing and drawn != before:
                await message.save()
                saved = replace(drawn)
        # Only now: else a message that is up to date would undo the back-off of a step that keeps failing.
        if not failures and not has_waited:
            drawn.failures = 0
    except (ChatGone, ChatMoved):
        # The message leaves this place, or begins afresh at it.
        saved = drawn
        raise
    finally:
        if drawn != saved:
            await message.save()
    return min(filter(None, moments), default=None)


def _news_under(message: KeptMessage[Any]) -> list[Step]:
    if not isinstance(group := message.place, Group):
        return []
    return [partial(each.in_groups, message, group) for each in message.context.features if each.in_groups]
