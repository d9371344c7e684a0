"""Where a message came from, and from whom."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from aiogram.exceptions import AiogramError
from aiogram.types import Message, TelegramObject, User

from bot.context import Context, person_of
from bot.messages.replies import ASKER
from features.groups import actions as groups
from features.groups.members import note_seen
from features.groups.topics import runs_group
from features.people import actions as accounts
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
    # An ephemeral command's topic may show only in what it replies to, if only the topic's opening.
    source = (message.ephemeral_message_id is not None and message.reply_to_message) or message
    topic = _topic_of(message) or _topic_of(source)
    if message.chat.type == "private":
        return Private(PersonId(message.chat.id), topic)
    return Group(message.chat.id, topic)


def _topic_of(message: Message) -> int | None:
    if message.forum_topic_created:
        return message.message_id
    return message.message_thread_id if message.is_topic_message else None


async def place_of(context: Context, message: Message) -> Chat:
    """Outside topics a thread is a chain of replies, and a place only if a channel's post began it."""
    chat = chat_of(message)
    if isinstance(chat, Private) or chat.topic or message.chat.is_forum or not message.message_thread_id:
        return chat
    thread = Group(chat.chat_id, message.message_thread_id)
    if not await context.groups.is_comments(thread) and not await _is_a_comment(context, message):
        return chat
    await groups.note_comments(context.world, thread)
    return thread


async def _is_a_comment(context: Context, message: Message) -> bool:
    replied_to = message.reply_to_message
    if replied_to is not None and replied_to.message_id == message.message_thread_id:
        return bool(replied_to.is_automatic_forward)
    # We cannot see how a longer chain began. In a channel's discussion group it is nearly always a post.
    if replied_to is not None and (message.text or "").startswith("/"):
        with contextlib.suppress(AiogramError):
            return (await context.api.get_chat(message.chat.id)).linked_chat_id is not None
    return False


async def note_chat(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    message: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """Keep what a message tells us about its chat, and hand the handler a `Sender`."""
    assert isinstance(message, Message)
    context: Context = data["context"]
    # By author, so that one member's flood does not silence another's command.
    author = message.sender_chat or message.from_user or message.chat
    ASKER.set(author.id)
    if message.text and not context.throttle.allows(("messages", message.chat.id, author.id)):
        return None
    chat = await place_of(context, message)
    user = message.from_user if message.sender_chat is None else None
    if isinstance(chat, Group):
        if message.ephemeral_message_id is None:
            await context.groups.saw_message(chat.chat_id, message.message_id)
            if chat.topic is not None and not message.chat.is_forum:
                await context.groups.saw_comment(chat, message.message_id)
        if message.chat.type == "group":
            await groups.note_basic_group(context.world, chat.chat_id, message.chat.title or "")
        if user is not None and message.text:
            await note_seen(context.world, chat.chat_id, PersonId(user.id))
        await groups.note_kind(context.world, chat.chat_id, is_forum=bool(message.chat.is_forum))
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
