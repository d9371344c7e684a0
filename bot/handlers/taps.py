"""What all taps share: who tapped where, and exactly one private answer."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.buttons import table_named_by
from bot.context import Context, person_of
from bot.handlers.chats import place_of
from bot.handlers.second_taps import is_rest_of_gesture
from bot.messages.replies import ASKER
from bot.telegram.update_order import only_answer_is_left
from bot.text import LONGEST_ANSWER, telegram_length
from engine.table.commands import Refusal
from features.groups.members import note_seen
from features.tables.actions import look_at
from infra.accounts.people import Person, PersonId
from infra.chat.places import Group, Inline, Place, Private
from infra.monitoring.errors import report, reporting
from locales.languages import language_for
from locales.words import Words, words_for

_LONGEST_TOAST = 70


@dataclass(frozen=True)
class Tapper:
    person: Person
    words: Words
    """Their own, since only they read the answer."""
    place: Place
    message_id: int | None
    tap_id: str
    chat_instance: str = ""
    whisper_id: int | None = None
    """Of the ephemeral message that was tapped, for `context.whispers`. It has no `message_id`."""

    @property
    def topic(self) -> int | None:
        return None if isinstance(self.place, Inline) else self.place.topic


@dataclass(frozen=True)
class Answer:
    text: str
    stays: bool = False
    """Shown until dismissed. A toast cuts long text off, and is gone in a moment."""
    then: Callable[[], Awaitable[object]] | None = None
    """What may have to wait for the chat's budget, and so comes after the answer."""


async def answer_once(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    query: TelegramObject,
    data: dict[str, Any],
) -> None:
    assert isinstance(query, CallbackQuery)
    context: Context = data["context"]
    ASKER.set(query.from_user.id)
    words = words_for(language_for(query.from_user.language_code))
    try:
        if context.throttle.allows(("taps", query.from_user.id)):
            words, stored, is_unmeant = await asyncio.gather(
                context.words_of(query.from_user),
                look_at(context.world, PersonId(query.from_user.id), table_named_by(query.data)),
                is_rest_of_gesture(context, query),
            )
            tapper = await _tapper(context, query, words)
            # A game's many moves would add nothing to the tap that joined it.
            if isinstance(tapper.place, Group) and (
                isinstance(stored, Refusal) or stored.table.status != "playing"
            ):
                await note_seen(context.world, tapper.place.chat_id, tapper.person.id)
            if is_unmeant:
                answer = Answer(words("chat-second-tap"))
            else:
                answer = await handler(query, {**data, "tapper": tapper, "tapped_table": stored})
        else:
            answer = Answer(words("refusal-rate_limited"))
    except Exception as error:
        report("A tap failed", error)
        answer = Answer(words("refusal-unavailable"))
    if not isinstance(answer, Answer):
        answer = Answer(words("chat-old-button"))
    await send_answer(context, query, answer)


async def send_answer(context: Context, query: CallbackQuery, answer: Answer) -> None:
    only_answer_is_left()
    text = answer.text
    while telegram_length(text) > LONGEST_ANSWER:
        text = text[:-2] + "…"
    with contextlib.suppress(AiogramError):
        await context.api.answer_callback_query(
            query.id, text, show_alert=answer.stays or len(text) > _LONGEST_TOAST
        )
    if answer.then is not None:
        only_answer_is_left(is_far_off=True)
        with reporting("What follows a tap failed"):
            await answer.then()


async def _tapper(context: Context, query: CallbackQuery, words: Words) -> Tapper:
    message = query.message
    place: Place
    if message is None:
        place = Inline(query.inline_message_id or "")
    elif isinstance(message, Message):
        place = await place_of(context, message)
    else:
        place = (
            Private(PersonId(message.chat.id)) if message.chat.type == "private" else Group(message.chat.id)
        )
    message_id = (message.message_id or None) if message else None
    whisper_id = message.ephemeral_message_id if isinstance(message, Message) else None
    if whisper_id is not None and isinstance(place, Group) and place.topic is None:
        place = await context.whispers.place_of(place.chat_id, PersonId(query.from_user.id), whisper_id)
    if message and message.chat.type == "group":
        place = await context.world.groups.where_now(Group(message.chat.id))
        # In the supergroup that it may have become, the id is another message's.
        message_id = message_id if place.chat_id == message.chat.id else None
    return Tapper(
        person_of(query.from_user), words, place, message_id, query.id, query.chat_instance, whisper_id
    )
