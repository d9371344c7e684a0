"""Where a message came from, and from whom."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from aiogram.types import Message, TelegramObject, User

from actions import accounts, groups
from actions.topics import runs_group
from bot.context import Context, person_of
from infra.accounts.people import Person, PersonId
from infra.chat.places import Chat, Group, Private
from locales.words import Words


@dataclass(frozen=True)
class Sender:
    chat: Chat
    person: Person | None
    """None for an anonymous admin or a channel, whose account Telegram makes up."""
    is_anonymous_admin: bool
    words: Words
    """The chat's, since all who are there read the reply."""

    async def is_admin(self, context: Context) -> bool:
        chat = self.chat
        return isinstance(chat, Group) and await runs_group(
            context.world, chat, self.person, self.is_anonymous_admin
        )


def chat_of(message: Message) -> Chat:
    if message.chat.type == "private":
        return Private(PersonId(message.chat.id))
    # Outside forums a thread id marks a chain of replies, which is no place to send to.
    return Group(message.chat.id, message.message_thread_id if message.is_topic_message else None)


async def note_chat(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    message: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """Keep what a message tells us about its chat, and hand the handler a `Sender`."""
    assert isinstance(message, Message)
    context: Context = data["context"]
    chat = chat_of(message)
    if message.text and not context.throttle.allows(("messages", chat.chat_id)):
        return None
    user = message.from_user if message.sender_chat is None else None
    if isinstance(chat, Group):
        await context.groups.saw_message(chat.chat_id, message.message_id)
        if user is not None and not (message.migrate_from_chat_id or message.migrate_to_chat_id):
            await give_group_a_language(context, chat, user)
    elif user is not None:
        await accounts.note_visit(context.world, PersonId(user.id), user.language_code, may_write=True)
    if user is not None and message.text:
        await accounts.note_name(context.world, person_of(user))
    is_anonymous_admin = message.sender_chat is not None and message.sender_chat.id == message.chat.id
    sender = Sender(chat, person_of(user) if user else None, is_anonymous_admin, await context.words_in(chat))
    return await handler(message, {**data, "sender": sender})


async def give_group_a_language(context: Context, group: Group, user: User) -> None:
    if not user.is_bot:
        await groups.give_a_language(context.world, group, PersonId(user.id), user.language_code)
