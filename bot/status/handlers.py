"""`/status` and its keys. To anybody but the owner, and in any other chat, they do not exist."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.owner_only import is_from_owner, is_owners_chat
from bot.handlers.taps import Answer, Tapper
from bot.status.posts import StatusAction, StatusTap, status_post
from features.maintenance import actions as maintenance
from features.status import digest
from infra.chat.places import Private


def register(router: Router) -> None:
    router.message.register(_status, command("status"), is_from_owner)
    router.callback_query.register(_on_tap, StatusTap.filter())


async def _status(_: Message, sender: Sender, context: Context) -> None:
    assert isinstance(sender.chat, Private)
    await context.replies.send(sender.chat, await status_post(context, sender.chat))


async def _on_tap(
    _: CallbackQuery, callback_data: StatusTap, tapper: Tapper, context: Context
) -> Answer | None:
    action, chat = callback_data.action, tapper.place
    if not is_owners_chat(context, chat, tapper.person) or tapper.message_id is None:
        return None
    assert isinstance(chat, Private)
    match action:
        case StatusAction.DIGEST_ON | StatusAction.DIGEST_OFF:
            await digest.switch(context.world, on=action == StatusAction.DIGEST_ON)
        case StatusAction.MAINTENANCE_ON | StatusAction.MAINTENANCE_OFF:
            await maintenance.switch(context.world, on=action == StatusAction.MAINTENANCE_ON)
    redraw = partial(context.replies.edit, chat, tapper.message_id, partial(status_post, context, chat))
    return Answer(tapper.words(f"owner-done-{action}"), then=redraw if callback_data.redraws else None)
