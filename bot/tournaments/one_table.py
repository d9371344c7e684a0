"""Calling a weekly night's two or three people to the ordinary table that takes the tournament's place."""

import contextlib

from aiogram.types import InlineKeyboardButton

from bot.context import Context
from bot.messages.telling import Mark
from bot.telegram.outbox import Silenced
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped, mentions
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import title
from features.tables.fair_clock import drop_call, note_called, owe_call
from features.tournaments.one_table import show_one_table
from features.tournaments.stored_tournament import DrawnStandings
from infra.accounts.people import FORGOTTEN
from infra.chat.places import Group, Private


async def call_in_group(context: Context, sheet: Sheet, _: DrawnStandings) -> None:
    """The board follows the call, so the clock waits for both."""
    world, group, words = context.world, sheet.chat, sheet.words
    assert isinstance(group, Group)
    table = await context.tables.get(sheet.stored.one_table or "")
    if table is None or not table.table.is_live:
        return
    mark = Mark(context, sheet.stored.code, "told:group:one_table")
    if not await mark.is_set():
        people = [each for each in table.aside.people if each != FORGOTTEN]
        rings = (await context.groups.settings.get(group.chat_id)).mentions
        html = f"🔔 {escaped(words('chat-night-call'))}" + (f"\n{mentions(people, words)}" if rings else "")
        await owe_call(world, table.code, people)
        with contextlib.suppress(Silenced):
            await context.outbox.send(group, Post(html), urgency=Urgency.CALL)
            await note_called(world, table.code, people)
        await drop_call(world, table.code, people)
        await mark.set()
    await show_one_table(world, table.code, group)


async def call_in_private(context: Context, sheet: Sheet, chat: Private) -> None:
    table, words = await context.tables.get(sheet.stored.one_table or ""), sheet.words
    if table is None or not table.table.is_live:
        return
    is_seated = table.seat_of(chat.chat_id) is not None
    text = words("chat-night-call" if is_seated else "refusal-too_many_tables")
    key = InlineKeyboardButton(text=words("chat-to-table"), url=context.links.table_link(table.code))
    post = Post(f"{title(sheet.stored, words)}\n{escaped(text)}", [[key]] if is_seated else [])
    await context.outbox.send(chat, post, urgency=Urgency.CALL)
