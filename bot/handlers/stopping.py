"""`/stop`: a lobby is closed by its host, a running game by most of its players, and either by an admin."""

from aiogram import Router
from aiogram.types import Message

from actions import tables
from bot import menus
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from engine.table.commands import Refusal
from engine.table.decide import stop_votes_needed


def register(router: Router) -> None:
    router.message.register(_stop, command("stop"))


async def _stop(message: Message, sender: Sender, context: Context) -> None:
    await context.replies.send(sender.chat, menus.notice(await _try_to_stop(message, sender, context)))


async def _try_to_stop(message: Message, sender: Sender, context: Context) -> str:
    world, words = context.world, sender.words
    replied_to = message.reply_to_message
    links = [entity.url or "" for entity in (replied_to and replied_to.entities) or ()]
    meant = await tables.meant_by_stop(world, sender.chat, links)
    if len(meant) != 1:
        return words("chat-stop-which" if meant else "chat-no-table")

    outcome = await tables.stop(world, sender.person, meant[0].code, as_admin=sender.is_anonymous_admin)
    if isinstance(outcome, Refusal):
        return words("chat-stop-refused")
    table = outcome.stored.table
    if table.is_live:
        return words("chat-stop-votes", votes=len(table.stop_votes), needed=stop_votes_needed(table))
    return words("chat-stop-done")
