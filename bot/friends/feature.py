"""What the bot must know of this feature."""

from functools import partial

from bot.boards.frame import Addition, Frame
from bot.context import Context
from bot.feature import InChats, InMenu
from bot.friends import handlers, posts
from bot.messages.telling import Mark, is_night, tell
from engine.table.facts import Millis
from features.friends import calling
from features.friends.actions import last_party
from infra.accounts.people import pseudonym
from infra.chat.places import Private
from infra.redis.jobs import Job
from locales.words import Words


async def send_calls(context: Context, job: Job) -> Millis | None:
    if (stored := await context.tables.get(job.code)) is None:
        return None
    moments = []
    for call in await calling.calls_due(context.world, stored):
        chat = Private(call.reader)
        post = posts.call_post(call, stored, await context.words_in(chat), context.links)
        send = partial(context.outbox.send, post=post, silent=await is_night(context, chat))
        once = Mark(context, job.code, f"friend:{pseudonym(job.code, call.reader)}")
        moments.append(await tell(context, chat, send, once))
    return min(filter(None, moments), default=None)


async def on_boards(context: Context, frame: Frame) -> Addition | None:
    """A lobby tells its reader whom they still wait for."""
    if frame.stored.table.status != "lobby" or not isinstance(place := frame.board.place, Private):
        return None
    return Addition(
        posts.guests_lines(await calling.guests_of(context.world, place.chat_id, frame.stored), frame.words)
    )


async def in_menu(context: Context, chat: Private, words: Words) -> InMenu:
    party = await last_party(context.world, chat.chat_id)
    return InMenu(posts.again_key(party, words) if party else [], posts.list_key(words))


IN_CHATS = InChats(
    handlers=[handlers.register],
    private_commands=["friends"],
    jobs={calling.SEND_CALLS: send_calls},
    on_boards=on_boards,
    in_menu=in_menu,
)
