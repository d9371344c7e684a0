"""A player's keys to report, block and unblock. They work in private alone, where nobody else sees them."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.context import Context
from bot.handlers.taps import Answer, Tapper
from bot.strangers.posts import StrangerAction, StrangerTap, blocks_post, table_post
from bot.text import Post
from engine.table.commands import Refusal
from features.strangers import actions as strangers
from features.tables.actions import look_at
from infra.chat.places import Private
from locales.telling import refusal_text


def register(router: Router) -> None:
    router.callback_query.register(_on_tap, StrangerTap.filter())


async def _on_tap(
    _: CallbackQuery, callback_data: StrangerTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, chat = callback_data, tapper.place
    if not isinstance(chat, Private) or tapper.message_id is None:
        return None
    is_of_list = tap.action in (StrangerAction.LIST, StrangerAction.PAGE, StrangerAction.LET_BACK)
    if isinstance(post := await (_in_list if is_of_list else _at_table)(context, tapper, tap), Refusal):
        return Answer(refusal_text(post, "", tapper.words))
    if tap.action in (StrangerAction.OPEN, StrangerAction.LIST):
        return Answer("", then=partial(context.replies.send, chat, post))
    is_undone = tap.action in (StrangerAction.UNBLOCK, StrangerAction.LET_BACK)
    told = tapper.words("chat-strangers-unblocked") if is_undone else ""
    return Answer(told, then=partial(context.replies.edit, chat, tapper.message_id, post))


async def _at_table(context: Context, tapper: Tapper, tap: StrangerTap) -> Post | Refusal:
    world, person, seat, refusal = context.world, tapper.person, tap.number, None
    if isinstance(stored := await look_at(world, person.id, tap.value), Refusal):
        return stored
    if seat is not None and tap.action == StrangerAction.REPORT:
        refusal = await strangers.report(world, person, stored, seat)
    elif seat is not None and tap.action in (StrangerAction.BLOCK, StrangerAction.UNBLOCK):
        is_blocked = tap.action == StrangerAction.BLOCK
        refusal = await strangers.set_blocked(world, person, stored, seat, is_blocked=is_blocked)
    others = refusal or await strangers.strangers_at(world, person.id, stored)
    return others if isinstance(others, Refusal) else table_post(stored, others, seat, tapper.words)


async def _in_list(context: Context, tapper: Tapper, tap: StrangerTap) -> Post | Refusal:
    if tap.action == StrangerAction.LET_BACK:
        await strangers.unblock(context.world, tapper.person.id, tap.value)
    return blocks_post(
        await strangers.blocked_by(context.world, tapper.person.id), tap.number or 0, tapper.words
    )
