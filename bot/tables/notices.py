"""Jobs that write to a person first, where we may."""

from functools import partial

from aiogram.types import InlineKeyboardButton

from bot.buttons import MenuAction
from bot.context import Context
from bot.menus import menu_button
from bot.messages.telling import Mark, tell
from bot.tables.calling import call_to_table
from bot.tables.reminders import absent_players
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped, fenced
from engine.table.facts import Member, Millis
from features.tables import lessons
from features.tables.boards import show_board, summon_board
from infra.accounts.people import Person
from infra.chat.places import Private
from infra.redis.jobs import Job
from infra.table_store.origin import FromInlineMessage
from infra.table_store.stored_table import StoredTable


async def call_to_slow_table(context: Context, job: Job) -> Millis | None:
    """Give each awaited player a private board, which from then on calls them by itself."""
    if stored := await context.tables.get(job.code):
        for person in await absent_players(context, stored):
            if (await context.profiles.get(person.id)).may_write:
                await show_board(context.world, job.code, Private(person.id))
    return None


async def tell_host(context: Context, job: Job) -> Millis | None:
    """Tell whoever sent an invitation that a guest has sat down."""
    stored = await context.tables.get(job.code)
    if stored is None or stored.table.status != "lobby" or stored.table.host is None:
        return None
    host, guest = stored.aside.people[stored.table.host], stored.aside.people[int(job.subject)]
    if host == guest:
        return None
    marker = f"told:{job.subject}"
    board, _ = await context.boards.get(job.code, Private(host.id).key)
    if board is None or not isinstance(board.place, Private):
        return await _tell_absent(context, stored, host, marker, "chat-guest-seated", guest)
    if not await context.presence.absent(job.code, [host]):
        return None
    # Notices would bury their board, so that comes anew and rings.
    bring = partial(summon_board, context.world, job.code)
    return await tell(context, board.place, bring, Mark(context, job.code, marker))


async def tell_started(context: Context, job: Job) -> Millis | None:
    """Call somebody who sat down by a link and went away, before the clock takes their seat."""
    stored = await context.tables.get(job.code)
    if stored is None or stored.table.status != "playing":
        return None
    person = stored.aside.people[int(job.subject)]
    if lessons.was_learning(stored, person):
        await lessons.call_back(context.world, person, stored)
        return None
    if isinstance(stored.origin, FromInlineMessage):
        return None
    # A private board calls its reader by itself.
    if (await context.boards.get(job.code, Private(person.id).key))[0] is not None:
        return None
    if not await context.presence.absent(job.code, [person]):
        return None
    post = await _notice(context, stored, person, "chat-game-started")
    send = partial(context.outbox.send, post=post, urgency=Urgency.CALL)
    return await call_to_table(
        context, job.code, person, send, Mark(context, job.code, f"called:{job.subject}")
    )


async def tell_removed(context: Context, job: Job) -> Millis | None:
    if (stored := await context.tables.get(job.code)) is None:
        return None
    if (person := stored.removed.get(Member(int(job.subject)))) is None:
        return None
    return await _tell_absent(context, stored, person, f"removed:{job.subject}", "chat-you-were-removed")


async def tell_readmitted(context: Context, job: Job) -> Millis | None:
    """Only somebody who was told of their removal."""
    stored = await context.tables.get(job.code)
    if stored is None or stored.table.status != "lobby" or int(job.subject) in stored.table.removed:
        return None
    if not await Mark(context, job.code, f"removed:{job.subject}").is_set():
        return None
    person, marker = stored.aside.people[int(job.subject)], f"readmitted:{job.subject}"
    return await _tell_absent(context, stored, person, marker, "chat-you-may-sit-again", leads_to=job.code)


async def tell_next(context: Context, job: Job) -> Millis | None:
    """Call a watcher who asked for a place in the next game."""
    if (stored := await context.tables.get(job.code)) is None:
        return None
    person = stored.aside.people[int(job.subject)]
    if person not in stored.waiting:
        return None
    return await _tell_absent(
        context,
        stored,
        person,
        f"next:{job.subject}",
        "chat-your-place-is-kept",
        leads_to=stored.table.rematch,
    )


async def _tell_absent(
    context: Context,
    stored: StoredTable,
    reader: Person,
    marker: str,
    message_id: str,
    about: Person | None = None,
    leads_to: str | None = None,
) -> Millis | None:
    """Unless they have the table open, and see it there."""
    if not await context.presence.absent(stored.code, [reader]):
        return None
    post = await _notice(context, stored, reader, message_id, about, leads_to)
    send = partial(context.outbox.send, post=post)
    return await tell(context, Private(reader.id), send, Mark(context, stored.code, marker))


async def _notice(
    context: Context,
    stored: StoredTable,
    reader: Person,
    message_id: str,
    about: Person | None = None,
    leads_to: str | None = None,
) -> Post:
    chat, game_id = Private(reader.id), stored.table.game.id
    words = await context.words_in(chat)
    text = words(
        message_id,
        name=(about and fenced(about.name)) or words("nameless-player"),
        game=words(f"{game_id}-name"),
    )
    if leads_to is None and stored.seat_of(reader.id) is None:
        way_on = menu_button(words("chat-new-table"), MenuAction.CHOOSE_GAME, game_id)
    else:
        link = context.links.table_link(leads_to or stored.code)
        way_on = InlineKeyboardButton(text=words("chat-to-table"), url=link)
    return Post(escaped(text), [[way_on]])
