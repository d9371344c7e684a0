"""The job that keeps a tournament's message up to date. It always draws the newest state, and seldom."""

from hashlib import blake2b

import structlog

from actions import tournament_messages
from actions.accounts import note_blocked
from actions.groups import follow_to_supergroup
from actions.topics import where_now
from bot.context import Context
from bot.delivery import seasons
from bot.delivery.drawing import BURIED_AFTER, BURIED_UNDER
from bot.delivery.outbox import (
    ChatGone,
    ChatMoved,
    MessageGone,
    NotYet,
    SendsHeld,
    Silenced,
    TopicClosed,
    TopicGone,
    Undelivered,
)
from bot.text import Post
from bot.tournaments import champion, mentions
from bot.tournaments.message import tournament_post
from bot.tournaments.sheet import Sheet
from engine.table.clock import SECOND
from engine.table.facts import Millis
from infra.chat.boards import Drawn
from infra.chat.fair_clock import MOST_FAILURES
from infra.chat.places import Group, Inline, Private
from infra.clock import now_ms
from infra.redis.jobs import Job

log = structlog.get_logger(__name__)

REST = 5 * SECOND
"""After an edit, for all that is not in the headline. `Drawn.repaint_at` is its end."""
REST_FOR_A_PERSON = SECOND // 2
"""Everybody may have the message in private, and all of those together then get two edits a second."""


async def keep_message(context: Context, job: Job) -> Millis | None:
    if context.links.identity is None:
        return now_ms() + SECOND
    board, drawn = await context.tournaments.messages.get(job.code, job.subject)
    if board is None or isinstance(chat := board.place, Inline):
        return None
    if (stored := await context.tournaments.get(job.code)) is None:
        return None
    world = context.world
    try:
        # An edit in a group that was upgraded still succeeds, where nobody looks.
        if isinstance(chat, Group) and (now := await where_now(world, chat)) != chat:
            raise ChatMoved(now.chat_id)
        return await _do_steps(
            context, Sheet(stored, board, await context.words_in(chat), context.links), drawn
        )
    except ChatMoved as moved:
        await follow_to_supergroup(world, chat.chat_id, moved.chat_id)
        await tournament_messages.move(world, job.code, chat, Group(moved.chat_id))
    except ChatGone as gone:
        if isinstance(gone, TopicGone) and chat.topic is not None:
            outside = Private(chat.chat_id) if isinstance(chat, Private) else Group(chat.chat_id)
            await tournament_messages.move(world, job.code, chat, outside)
            return None
        if isinstance(chat, Private):
            await note_blocked(world, chat.chat_id)
        await context.tournaments.messages.remove(job.code, chat)
    return None


async def _do_steps(context: Context, sheet: Sheet, drawn: Drawn) -> Millis | None:
    """One step that must wait, or fails, does not hold up the others."""
    steps = (
        (_draw, mentions.call_the_rest, champion.announce, seasons.announce_at_tournament)
        if sheet.reader is None
        else (_draw,)
    )
    moments, failure, has_waited = [], None, False
    for step in steps:
        before = repr(drawn)
        try:
            moments.append(await step(context, sheet, drawn))
        except NotYet as wait:
            moments.append(wait.until)
            has_waited = True
        except (ChatGone, ChatMoved):
            raise
        except Undelivered as error:
            if isinstance(error, TopicClosed) and sheet.chat.topic is not None:
                raise TopicGone from None
            failure = error
        if repr(drawn) != before:
            await _save(context, sheet, drawn)
    if failure is not None or (drawn.failures and not has_waited):
        drawn.failures = 0 if failure is None else drawn.failures + 1
        await _save(context, sheet, drawn)
    if failure is not None:
        log.warning("Telegram did not take a message", tournament=sheet.stored.code, error=repr(failure))
        if drawn.failures < MOST_FAILURES:
            moments.append(now_ms() + round(2 ** (drawn.failures - 1) * SECOND * context.time_scale))
    return min(filter(None, moments), default=None)


async def _draw(context: Context, sheet: Sheet, drawn: Drawn) -> Millis | None:
    board, state, headline = sheet.board, sheet.stored.state, _headline(sheet)
    await _delete_replaced(context, sheet, drawn)
    post_at = None
    if await _needs_posting(context, sheet, drawn):
        try:
            await _post(context, sheet, drawn)
        except (SendsHeld, Silenced) as refusal:
            if drawn.message_id is None or (isinstance(refusal, TopicClosed) and sheet.chat.topic):
                raise
            # It is edited where it is: for good, or until a slow mode lets it down.
            if isinstance(refusal, SendsHeld):
                post_at = refusal.until
            else:
                drawn.summoned_at, drawn.chapter = board.summoned_at, str(state.dealt)
                return now_ms()
    if drawn.message_id is None:
        return None
    if headline == drawn.headline and now_ms() < drawn.repaint_at:
        return drawn.repaint_at
    if _digest(post := tournament_post(sheet)) != drawn.digest:
        # An edit that gets no answer may have landed, so what the message shows is unknown until one does.
        shown, drawn.digest = drawn.digest, b""
        try:
            await context.outbox.edit(sheet.chat, drawn.message_id, post, can_wait=headline == drawn.headline)
        except NotYet:
            drawn.digest = shown
            raise
        except MessageGone:
            drawn.message_id, drawn.deletions = None, drawn.deletions + 1
            return now_ms()
        _note_shown(context, sheet, drawn, post)
    if post_at is None:
        drawn.chapter = str(state.dealt)
    return post_at or (board.menu_until if sheet.page == tournament_messages.STOPPING else None)


async def _needs_posting(context: Context, sheet: Sheet, drawn: Drawn) -> bool:
    chat, state = sheet.chat, sheet.stored.state
    if sheet.board.summoned_at > drawn.summoned_at:
        return True
    if not state.is_live or isinstance(chat, Private):
        return False
    if drawn.message_id is None:
        return drawn.deletions <= 1
    if drawn.chapter == str(state.dealt):
        return False
    # Only a supergroup numbers all its messages in one run.
    is_supergroup = chat.chat_id < -(10**12)
    above = await context.groups.latest_message(chat.chat_id) - drawn.message_id if is_supergroup else 0
    return above >= BURIED_UNDER or now_ms() - drawn.posted_at >= BURIED_AFTER


async def _post(context: Context, sheet: Sheet, drawn: Drawn) -> None:
    post, is_news = tournament_post(sheet), sheet.stored.state.status == "open" and not drawn.posted_at
    message_id = await context.outbox.send(sheet.chat, post, silent=not is_news)
    if sheet.board.summoned_at > drawn.summoned_at:
        drawn.summoned_at, drawn.deletions = sheet.board.summoned_at, 0
    drawn.replaced_id, drawn.message_id = drawn.message_id, message_id
    drawn.posted_at, drawn.chapter = now_ms(), str(sheet.stored.state.dealt)
    _note_shown(context, sheet, drawn, post)
    await _save(context, sheet, drawn)
    await _delete_replaced(context, sheet, drawn)


def _note_shown(context: Context, sheet: Sheet, drawn: Drawn, post: Post) -> None:
    rest = REST if sheet.reader is None else max(REST, len(sheet.stored.people) * REST_FOR_A_PERSON)
    drawn.digest, drawn.headline = _digest(post), _headline(sheet)
    drawn.repaint_at = now_ms() + round(rest * context.time_scale)


async def _delete_replaced(context: Context, sheet: Sheet, drawn: Drawn) -> None:
    if drawn.replaced_id is not None:
        await context.outbox.delete(sheet.chat, drawn.replaced_id)
        drawn.replaced_id = None


async def _save(context: Context, sheet: Sheet, drawn: Drawn) -> None:
    await context.tournaments.messages.save_drawn(sheet.stored.code, sheet.chat, drawn)


def _headline(sheet: Sheet) -> str:
    """What somebody is waiting to see. A private chat hears of a new round by its call."""
    state = sheet.stored.state
    terms = state.game, state.options, state.rounds, state.turn_seconds, state.starts_at
    own = state.dealt if sheet.reader is None else sheet.entrant in state.entered
    return repr((state.status, sheet.page, terms, own))


def _digest(post: Post) -> bytes:
    return blake2b(repr(post).encode(), digest_size=8).digest()
