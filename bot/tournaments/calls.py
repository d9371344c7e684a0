"""The job that tells an entrant their news in private. It tells what is so now, so it may be late."""

from collections.abc import Awaitable, Callable

from bot.buttons import Keyboard
from bot.context import Context
from bot.messages.telling import Mark, is_night, tell
from bot.tables.calling import call_to_table
from bot.telegram.outbox import NotYet
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped
from bot.tournaments import champion, one_table
from bot.tournaments.buttons import Action
from bot.tournaments.keyboard import join_button
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import new_plan, reminder, title
from engine.table.clock import SECOND, SLOW_PACE
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.tournament.rules import REMINDER
from engine.tournament.state import Tournament
from features.tournaments import actions as tournaments
from features.tournaments.messages import turn_into_board
from infra.accounts.people import FORGOTTEN
from infra.chat.boards import Placement
from infra.chat.places import Private
from infra.clock import now_ms
from infra.redis.jobs import Job

GRACE = 4 * SECOND
"""From the deal. Whoever has its page open in the Mini App gets to their table unaided."""
PLAN_SETTLES = 20 * SECOND
"""From a change of the game or the time, so that a host who tries several keys rings nobody twice."""

Telling = Callable[[Context, Sheet, Private], Awaitable[object]]


async def tell_entrant(context: Context, job: Job) -> Millis | None:
    stored = await tournaments.look_at(context.world, job.code)
    if isinstance(stored, Refusal) or (person := stored.people[int(job.subject)]) == FORGOTTEN:
        return None
    chat = Private(person.id)
    sheet = Sheet(stored, Placement(chat), await context.words_in(chat), context.links)
    if (news := _news(sheet, chat)) is None:
        return None
    about, send = news
    once = Mark(context, job.code, f"told:{job.subject}:{about}")
    if code := (stored.table_in_play(person.id) if send is _call_to_round else stored.one_table):
        is_only_way = stored.group is None
        return await call_to_table(
            context, code, person, lambda _: send(context, sheet, chat), once, is_only_way=is_only_way
        )
    return await tell(context, chat, lambda _: send(context, sheet, chat), once)


def _news(sheet: Sheet, chat: Private) -> tuple[str, Telling] | None:
    """What it is about, which is told once, and how to tell it."""
    state, entrant = sheet.stored.state, sheet.entrant
    if state.closed_because == "one_table":
        return ("one_table", one_table.call_in_private) if state.has_one_table else None
    if not state.is_live:
        return "end", _tell_end
    if entrant in state.absent and state.takes_entries:
        played = sum(entrant in meeting.entrants for round in state.drawn for meeting in round)
        return f"absent:{played}", _tell_left_out
    if entrant not in state.entered:
        return None
    if state.status == "open" and is_reminder_latest(state):
        return f"soon:{state.starts_at}", _remind
    if state.status == "open":
        is_news = state.replanned_at and entrant != state.replanned_by
        return (f"plan:{state.replanned_at}", _tell_new_plan) if is_news else None
    return (f"round:{state.dealt}", _call_to_round) if sheet.stored.table_in_play(chat.chat_id) else None


def is_reminder_latest(state: Tournament) -> bool:
    """Of a sign-up's news. Its game may still be changed after the reminder."""
    return state.reminded and state.replanned_at < (state.starts_at or 0) - REMINDER


def plan_settled_at(context: Context, state: Tournament) -> Millis:
    return state.replanned_at + round(PLAN_SETTLES * context.time_scale)


async def _tell_new_plan(context: Context, sheet: Sheet, chat: Private) -> None:
    if now_ms() < (due := plan_settled_at(context, sheet.stored.state)):
        raise NotYet(due)
    keys = [[sheet.button(sheet.words("chat-tournament-leave"), Action.LEAVE)]]
    await _send(context, sheet, chat, new_plan(sheet.stored, sheet.words), keys)


async def _remind(context: Context, sheet: Sheet, chat: Private) -> None:
    words, text = sheet.words, reminder(sheet.stored.state, sheet.words)
    keys = [[sheet.button(words("chat-tournament-leave"), Action.LEAVE)]]
    await _send(context, sheet, chat, f"{text}\n{escaped(words('chat-tournament-tables-come-here'))}", keys)


async def _call_to_round(context: Context, sheet: Sheet, chat: Private) -> None:
    stored, words = sheet.stored, sheet.words
    table = await context.tables.get(stored.table_in_play(chat.chat_id) or "")
    if table is None or not table.table.is_live:
        return
    if table.seat_of(chat.chat_id) is None:
        await _send(context, sheet, chat, escaped(words("refusal-too_many_tables")), [])
        return
    due = table.table.opened_at + round(GRACE * context.time_scale)
    if now_ms() < due and await tournaments.has_page_open(context.world, stored.code, chat.chat_id):
        raise NotYet(due)
    has_board = (await context.boards.get(table.code, chat.key))[0] is not None
    if has_board or not await context.presence.absent(table.code, [stored.people[sheet.entrant or 0]]):
        return
    text = escaped(words("chat-tournament-call", round=stored.state.dealt, rounds=stored.state.rounds))
    keys = [[sheet.button(words("chat-tournament-own-table"), Action.OWN_TABLE, style="primary")]]
    message_id = await _send(context, sheet, chat, text, keys, Urgency.CALL)
    await turn_into_board(context.world, table.code, chat, message_id)


async def _tell_left_out(context: Context, sheet: Sheet, chat: Private) -> None:
    text = escaped(sheet.words("chat-tournament-left-out"))
    await _send(context, sheet, chat, text, [[join_button(sheet.stored, sheet.words)]])


async def _tell_end(context: Context, sheet: Sheet, chat: Private) -> None:
    await champion.send(context, sheet, silent=await _may_be_asleep(context, sheet, chat))


async def _send(
    context: Context,
    sheet: Sheet,
    chat: Private,
    html: str,
    keys: Keyboard,
    urgency: Urgency = Urgency.ANSWER,
) -> int:
    post = Post(f"{title(sheet.stored, sheet.words)}\n{html}", keys)
    return await context.outbox.send(
        chat, post, silent=await _may_be_asleep(context, sheet, chat), urgency=urgency
    )


async def _may_be_asleep(context: Context, sheet: Sheet, chat: Private) -> bool:
    """A fast tournament is at night only if they chose so, and are still in it."""
    state = sheet.stored.state
    is_awaited = sheet.entrant in (*state.entered, *state.absent) and (
        state.status != "open" or state.reminded
    )
    return (state.turn_seconds >= SLOW_PACE or not is_awaited) and await is_night(context, chat)
