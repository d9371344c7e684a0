"""Telling the owner's private chat from any other, in which their commands and keys do not exist."""

from aiogram.types import Message

from bot.context import Context
from bot.handlers.chats import Sender
from infra.accounts.people import Person
from infra.chat.places import Place, Private


def is_owners_chat(context: Context, place: Place, person: Person | None) -> bool:
    """It may have topics."""
    if context.owner is None or person is None or not isinstance(place, Private):
        return False
    return place.chat_id == person.id == context.owner.chat_id


async def is_from_owner(_: Message, sender: Sender, context: Context) -> bool:
    return is_owners_chat(context, sender.chat, sender.person)
