"""The job that tells an entrant their news in private. It tells what is so now, so it may be late."""

from collections.abc import Awaitable, Callable

from bot.buttons import Keyboard
from bot.context import Context
from bot.messages.telling import Mark, is_night, tell
from bot.tables.calling import call_to_table
from bot.telegram.outbox import NotYet
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped
from bot.tournaments import champion
from bot.tournaments.buttons import Action, standings_button
from bot.tournaments.keyboard import join_button
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import moment, title, verdict
from engine.table.clock import SECOND, SLOW_PACE
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.tournaments import actions as tournaments
from features.tournaments.messages import turn_into_board
from infra.accounts.people import FORGOTTEN
from infra.chat.boards import Placement
from infra.chat.places import Private
from infra.clock import now_ms
from infra.redis.jobs import Job

GRACE = 4 * SECOND
"""From the deal. Whoever has its page open in the Mini App gets to their table unaided."""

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
    if send is _call_to_round and (code := stored.table_in_play(person.id)):
        is_only_way = stored.group is None
        return await call_to_table(
            context, code, person, lambda _: send(context, sheet, chat), once, is_only_way=is_only_way
        )
    return await tell(context, chat, lambda _: send(context, sheet, chat), once)


def _news(sheet: Sheet, chat: Private) -> tuple[str, Telling] | None:
    """What it is about, which is told once, and how to tell it."""
    state, entrant = sheet.stored.state, sheet.entrant
    if not state.is_live:
        return "end", _tell_end
    if entrant in state.absent and state.takes_entries:
        played = sum(entrant in meeting.entrants for round in state.drawn for meeting in round)
        return f"absent:{played}", _tell_left_out
    if entrant not in state.entered:
        return None
    if state.status == "open":
        return (f"soon:{state.starts_at}", _remind) if state.reminded else None
    return (f"round:{state.dealt}", _call_to_round) if sheet.stored.table_in_play(chat.chat_id) else None


async def _remind(context: Context, sheet: Sheet, chat: Private) -> None:
    words, starts_at = sheet.words, sheet.stored.state.starts_at
    assert starts_at is not None
    text = f"{escaped(words('chat-tournament-reminder'))} {moment(starts_at)}"
    keys = [[sheet.button(words("chat-tournament-leave"), Action.LEAVE)]]
    await _send(context, sheet, chat, f"{text}\n{escaped(words('chat-tournament-called-here'))}", keys)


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
    stored, words = sheet.stored, sheet.words
    if stored.state.status == "over":
        await champion.send(context, sheet, silent=await _may_be_asleep(context, sheet, chat))
    else:
        keys = [[standings_button(stored.code, words)]] if sheet.has_scores else []
        await _send(
            context, sheet, chat, escaped(f"{verdict(stored, words)} {words('chat-tournament-again')}"), keys
        )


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
    """A fast tournament is at night only if they chose so."""
    return sheet.stored.state.turn_seconds >= SLOW_PACE and await is_night(context, chat)
