"""Answers that only the one who asked in a group needs.

They go as whispers, in the asker's own language. We are never told that one is lost, so whoever asks the
same again within a minute gets the ordinary reply, which the whole group sees.
"""

from collections.abc import Awaitable, Callable

from aiogram.types import Message

from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.taps import Answer, Tapper
from bot.text import Post
from infra.accounts.people import PersonId
from infra.chat.places import Group
from locales.words import Words

Wording = Callable[[Words], Awaitable[Post]]


async def reply_in_a_whisper(context: Context, command: Message, sender: Sender, wording: Wording) -> None:
    """A command that came openly is from a client that cannot show a whisper, or from an anonymous admin."""
    chat, person, command_id = sender.chat, sender.person, command.ephemeral_message_id
    if isinstance(chat, Group) and person and command.from_user and command_id is not None:
        post = await wording(await context.words_of(command.from_user))
        if await _is_first_asking(context, chat, person.id, post) and await context.whispers.show(
            chat, person.id, post, command_id=command_id
        ):
            return
    await context.replies.send(chat, await wording(sender.words))


async def answer_in_a_whisper(context: Context, tapper: Tapper, group: Group, wording: Wording) -> Answer:
    """A tapped whisper gives way to a new one, since an edit of it may be too short for the text."""
    person_id, tapped, post = tapper.person.id, tapper.whisper_id, await wording(tapper.words)
    is_whispered = tapped is not None or await _is_first_asking(context, group, person_id, post)

    async def send() -> None:
        if not (is_whispered and await context.whispers.show(group, person_id, post, tap_id=tapper.tap_id)):
            await context.replies.send(group, await wording(await context.words_in(group)))
        elif tapped is not None:
            await context.whispers.delete(group, person_id, tapped)

    return Answer(tapper.words("chat-aside") if is_whispered and tapped is None else "", then=send)


async def _is_first_asking(context: Context, group: Group, person_id: PersonId, post: Post) -> bool:
    return await context.replies.is_first_in_a_minute(group, f"{person_id} asks for {post.html}")
