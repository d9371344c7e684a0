"""`/stop`: a lobby is closed by its host, a running game by most of its players, and either by an admin."""

from aiogram import Router
from aiogram.types import Message

from bot import menus
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from engine.table.commands import Refusal, Stop
from engine.table.decide import stop_votes_needed
from infra.chat.groups import holds_topic
from infra.chat.places import Group
from infra.stored_table import StoredTable


def register(router: Router) -> None:
    router.message.register(_stop, command("stop"))


async def _stop(message: Message, sender: Sender, context: Context) -> None:
    await context.replies.send(sender.chat, menus.notice(await _try_to_stop(message, sender, context)))


async def _try_to_stop(message: Message, sender: Sender, context: Context) -> str:
    chat, words = sender.chat, sender.words
    if isinstance(chat, Group):
        tables = await context.groups.tables_in(chat)
    else:
        tables = await context.tables.running_for(chat.chat_id)
    if not tables:
        return words("chat-no-table")
    replied_to = [stored for stored in tables if _is_board_of(message.reply_to_message, stored)]
    meant = replied_to or list(filter(holds_topic, tables)) or tables
    if len(meant) > 1:
        return words("chat-stop-which")

    outcome = await context.tables.submit(
        meant[0].code, sender.person, Stop(admin=await sender.is_admin(context))
    )
    if isinstance(outcome, Refusal):
        return words("chat-stop-refused")
    table = outcome.stored.table
    if table.is_live:
        return words("chat-stop-votes", votes=len(table.stop_votes), needed=stop_votes_needed(table))
    return words("chat-stop-done")


def _is_board_of(message: Message | None, stored: StoredTable) -> bool:
    return message is not None and any(stored.code in (entity.url or "") for entity in message.entities or ())
