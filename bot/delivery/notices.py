"""Jobs that write to a person first, where we may."""

from aiogram.types import InlineKeyboardButton

from actions.accounts import note_blocked
from actions.boards import show_board
from bot.context import Context
from bot.delivery.outbox import ChatGone, NotYet, Undelivered
from bot.delivery.reminders import absent_players
from bot.text import Post, escaped
from engine.table.clock import DAY
from engine.table.facts import Millis
from infra.chat.places import Private
from infra.redis.jobs import Job


async def call_to_slow_table(context: Context, job: Job) -> Millis | None:
    """Give each awaited player a private board, which from then on calls them by itself."""
    if stored := await context.tables.get(job.code):
        for person in await absent_players(context, stored):
            if (await context.profiles.get(person.id)).may_write:
                await show_board(context.world, job.code, Private(person.id))
    return None


async def tell_host(context: Context, job: Job) -> Millis | None:
    """Tell whoever sent an invitation that a guest has sat down; once for each guest."""
    stored = await context.tables.get(job.code)
    if stored is None or stored.table.status != "lobby" or stored.table.host is None:
        return None
    host, guest = stored.aside.people[stored.table.host], stored.aside.people[int(job.subject)]
    told = context.store.keys.of_table(f"told:{job.subject}", job.code)
    if host == guest or not await context.presence.absent(job.code, [host]) or await context.store.text(told):
        return None
    if not (await context.profiles.get(host.id)).may_write:
        return None

    chat = Private(host.id)
    words = await context.words_in(chat)
    game = words(f"{stored.table.game.id}-name")
    text = words("chat-guest-seated", name=guest.name or words("nameless-player"), game=game)
    to_table = InlineKeyboardButton(text=words("chat-to-table"), url=context.links.table_link(job.code))
    try:
        await context.outbox.send(chat, Post(escaped(text), [[to_table]]))
    except NotYet as wait:
        return wait.until
    except ChatGone:
        await note_blocked(context.world, host.id)
    except Undelivered:
        return None
    await context.store.is_first(told, DAY)
    return None
