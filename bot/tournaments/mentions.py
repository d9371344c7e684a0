"""Calling in the group, once for each round or piece of news, those to whom we may not write."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial

from bot.context import Context
from bot.messages.ringing import ring, take_calls_down
from bot.messages.telling import Mark
from bot.telegram.outbox import Silenced
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped, mentions
from bot.tournaments.buttons import OWN_TABLE
from bot.tournaments.calls import GRACE, is_reminder_latest, plan_settled_at
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import LONGEST_NAME, new_plan, reminder
from engine.table.facts import Millis
from features.tables.fair_clock import drop_call, note_called, owe_call
from features.tournaments.actions import LINK
from features.tournaments.stored_tournament import DrawnStandings
from features.world import World
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.places import Group
from infra.clock import now_ms
from locales.names import shortened


async def call_the_rest(context: Context, sheet: Sheet, drawn: DrawnStandings) -> Millis | None:
    """The mentions go when the tables have been played."""
    stored, state, world, group = sheet.stored, sheet.stored.state, context.world, sheet.chat
    assert isinstance(group, Group)
    is_open, is_soon = state.status == "open", is_reminder_latest(state)
    new_plan_at = state.replanned_at if is_open and not is_soon else 0
    is_calling = bool(is_soon or new_plan_at) if is_open else bool(state.tables_in_play)
    is_outdated = (drawn.called_round, drawn.called_plan) != (state.dealt, new_plan_at)
    if drawn.calls and (is_outdated or not is_calling):
        await take_calls_down(context, group, drawn)
    mark = Mark(context, stored.code, f"told:group:{state.dealt or new_plan_at or state.starts_at}")
    if not is_calling or await mark.is_set():
        return None
    if new_plan_at and now_ms() < (due := plan_settled_at(context, state)):
        return due
    first = await context.tables.get(stored.table_codes[0]) if state.dealt else None
    # By then the private calls have found out who has blocked us.
    if first and now_ms() < (due := first.table.opened_at + round(2 * GRACE * context.time_scale)):
        return due
    tables = {} if is_open else await _not_there(context, sheet)
    unaware = [each for each in state.entered if is_soon or each != state.replanned_by]
    awaited = [stored.people[each] for each in unaware] if is_open else list(tables)
    rest = [each for each in awaited if not (await context.profiles.get(each.id)).may_write]

    async def note(how: Callable[[World, str, list[Person]], Awaitable[None]], people: list[Person]) -> None:
        await asyncio.gather(*(how(world, tables[each], [each]) for each in people if each in tables))

    if (await context.groups.settings.get(group.chat_id)).mentions:
        await note(owe_call, rest)
        drawn.called_round, drawn.called_plan = state.dealt, new_plan_at
        with contextlib.suppress(Silenced):
            async for called in ring(context, group, drawn, rest, partial(mention_post, sheet), Urgency.CALL):
                await note(note_called, called)
    await note(drop_call, rest)
    await mark.set()
    return None


def mention_post(sheet: Sheet, people: list[Person]) -> Post:
    state, words = sheet.stored.state, sheet.words
    called = mentions([Person(each.id, shortened(each.name, LONGEST_NAME)) for each in people], words)
    if state.dealt:
        text = escaped(words("chat-tournament-mention", round=state.dealt))
        key = sheet.start_button(words("chat-tournament-own-table"), OWN_TABLE, "primary")
    else:
        text = reminder(state, words) if is_reminder_latest(state) else new_plan(sheet.stored, words)
        key = sheet.start_button(words("chat-tournament-call-me"), LINK)
    return Post(f"🔔 {text}\n{called}", [[key]])


async def _not_there(context: Context, sheet: Sheet) -> dict[Person, str]:
    """Those who have neither moved at their table, nor have it open, each with that table."""
    found = {}
    for code in sheet.stored.table_codes:
        stored = await context.tables.get(code)
        if stored and (match := stored.table.match) and stored.table.is_live:
            seats = [seat for seat in range(len(stored.table.players)) if seat not in match.chosen]
            for person in await context.presence.absent(code, filter(None, map(stored.person_at, seats))):
                if person != FORGOTTEN and sheet.stored.is_entered(person.id):
                    found[person] = code
    return found
