"""Calling in the group, once a round, those to whom we may not write."""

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
from bot.tournaments.calls import GRACE
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import LONGEST_NAME, moment
from engine.table.facts import Millis
from features.tables.fair_clock import drop_call, note_called, owe_call
from features.tournaments.actions import LINK
from features.tournaments.stored_tournament import DrawnStandings
from features.world import World
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.places import Group
from infra.clock import now_ms


async def call_the_rest(context: Context, sheet: Sheet, drawn: DrawnStandings) -> Millis | None:
    """The mentions go when the tables have been played."""
    stored, state, world, group = sheet.stored, sheet.stored.state, context.world, sheet.chat
    assert isinstance(group, Group)
    is_soon = state.status == "open" and state.reminded
    is_calling = is_soon or (state.is_live and bool(state.tables_in_play))
    if drawn.calls and (drawn.called_round != state.dealt or not is_calling):
        await take_calls_down(context, group, drawn)
    mark = Mark(context, stored.code, f"told:group:{state.dealt or state.starts_at}")
    if not is_calling or await mark.is_set():
        return None
    first = await context.tables.get(stored.table_codes[0]) if state.dealt else None
    # By then the private calls have found out who has blocked us.
    if first and now_ms() < (due := first.table.opened_at + round(2 * GRACE * context.time_scale)):
        return due
    tables = {} if is_soon else await _not_there(context, sheet)
    awaited = [stored.people[each] for each in state.entered] if is_soon else list(tables)
    rest = [each for each in awaited if not (await context.profiles.get(each.id)).may_write]

    async def note(how: Callable[[World, str, list[Person]], Awaitable[None]], people: list[Person]) -> None:
        await asyncio.gather(*(how(world, tables[each], [each]) for each in people if each in tables))

    if (await context.groups.settings.get(group.chat_id)).mentions:
        await note(owe_call, rest)
        drawn.called_round = state.dealt
        with contextlib.suppress(Silenced):
            async for called in ring(context, group, drawn, rest, partial(mention_post, sheet), Urgency.CALL):
                await note(note_called, called)
    await note(drop_call, rest)
    await mark.set()
    return None


def mention_post(sheet: Sheet, people: list[Person]) -> Post:
    state, words = sheet.stored.state, sheet.words
    called = mentions([Person(each.id, each.name[:LONGEST_NAME]) for each in people], words)
    if state.dealt or state.starts_at is None:
        text = escaped(words("chat-tournament-mention", round=state.dealt))
        key = sheet.start_button(words("chat-tournament-own-table"), OWN_TABLE, "primary")
    else:
        text = f"{escaped(words('chat-tournament-reminder'))} {moment(state.starts_at)}"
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
