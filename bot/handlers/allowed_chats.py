"""`ALLOWED_CHATS`: the bot plays in no other group."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.exceptions import AiogramError
from aiogram.types import TelegramObject, Update

from bot import menus
from bot.context import Context
from bot.groups.upgrades import follow_if_upgraded
from bot.handlers.chats import chat_of
from bot.handlers.taps import Answer, send_answer
from infra.chat.places import Chat, Group
from locales.languages import language_for
from locales.words import words_for


async def keep_to_allowed_chats(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    update: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """We stay in a strange group and say why we do not play. Leaving would punish a mistyped id."""
    assert isinstance(update, Update)
    context: Context = data["context"]
    if update.guest_message is not None:
        return None
    chat, user = data.get("event_chat"), data.get("event_from_user")
    if chat is not None and (chat.type == "private" or await _is_allowed(context, chat.id, update)):
        return await handler(update, data)

    # With no chat it is inline mode, which does not tell us where it is used.
    words = words_for(language_for(user and user.language_code))
    if update.inline_query is not None:
        with contextlib.suppress(AiogramError):
            await update.inline_query.answer([], cache_time=0, is_personal=True)
    elif update.callback_query is not None:
        await send_answer(context, update.callback_query, Answer(words("chat-not-allowed")))
    elif place := _where_asked(update):
        text = f"{words('chat-not-allowed')} {words('chat-not-allowed-owner', id=str(place.chat_id))}"
        await context.replies.send(place, menus.notice(text))
    return None


async def _is_allowed(context: Context, chat_id: int, update: Update) -> bool:
    """A supergroup is allowed also under the id that it had as a group."""
    if {chat_id, update.message and update.message.migrate_from_chat_id} & context.allowed_chats:
        return True
    if await context.groups.league_of(chat_id) in context.allowed_chats:
        return True
    # Only this news can overtake the service message that names the old id.
    return update.my_chat_member is not None and await follow_if_upgraded(
        context, chat_id, context.allowed_chats
    )


def _where_asked(update: Update) -> Chat | None:
    if (message := update.message) is not None:
        return (
            chat_of(message) if (message.text or "").startswith("/") and not message.forward_origin else None
        )
    change = update.my_chat_member
    is_added = change is not None and change.new_chat_member.status in ("member", "administrator")
    return Group(change.chat.id) if change is not None and is_added else None
