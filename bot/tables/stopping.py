"""`/stop`: a lobby is closed by its host, a running game by most of its players, and either by an admin."""

from aiogram import Router
from aiogram.types import Message

from bot import menus
from bot.boards.elsewhere import choice_of_tables, table_name
from bot.buttons import TableAction, TableTap, button
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command, links_replied_to, no_table_here
from bot.text import Post, bold, escaped
from engine.table.commands import Refusal
from engine.table.playing import stop_votes_needed
from features.tables import actions as tables
from infra.chat.places import Private
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Outcome
from locales.telling import refusal_text
from locales.words import Words


def register(router: Router) -> None:
    router.message.register(_stop, command("stop"))


def told_stop(outcome: Outcome, words: Words) -> str:
    if isinstance(outcome, Refusal):
        return refusal_text(outcome, "", words) if outcome.reason == "one_try" else words("chat-stop-refused")
    table = outcome.stored.table
    if table.is_live:
        return words("chat-stop-votes", votes=len(table.stop_votes), needed=stop_votes_needed(table))
    return words("chat-stop-done")


async def _stop(message: Message, sender: Sender, context: Context) -> None:
    await context.replies.send_vital(sender.chat, await _try_to_stop(message, sender, context))


async def _try_to_stop(message: Message, sender: Sender, context: Context) -> Post:
    world, words = context.world, sender.words
    links = links_replied_to(message)
    meant = await tables.meant_by_stop(world, sender.chat, links, sender.person)
    if not meant:
        return menus.notice(await no_table_here(context, sender))
    if len(meant) > 1:
        return choice_of_tables(words("chat-stop-which"), meant, TableAction.STOP, words)

    [stored] = meant
    is_named = any(stored.code in link for link in links)
    if isinstance(sender.chat, Private) and tables.is_in_a_shared_chat(stored):
        return _question(stored, words("chat-stop-elsewhere"), words)
    if not is_named and any(link.startswith(context.links.table_link("")) for link in links):
        return _question(stored, words("chat-stop-ended"), words)
    if not is_named and not _sits_at(stored, sender) and await sender.is_admin(context):
        return _question(stored, words("chat-stop-not-yours"), words)
    outcome = await tables.stop(world, sender.person, stored.code, as_admin=sender.is_anonymous_admin)
    return Post(_about(stored, told_stop(outcome, words), words))


def _sits_at(stored: StoredTable, sender: Sender) -> bool:
    seat = None if sender.person is None else stored.seat_of(sender.person.id)
    return seat is not None and not stored.table.players[seat].away


def _question(stored: StoredTable, text: str, words: Words) -> Post:
    stop = button(words("chat-stop-that"), TableTap(code=stored.code, action=TableAction.STOP), "danger")
    return Post(_about(stored, text, words), [[stop]])


def _about(stored: StoredTable, text: str, words: Words) -> str:
    return f"{bold(table_name(stored, words))}\n{escaped(text)}"
