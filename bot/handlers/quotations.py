"""A forwarded message is a quotation, even if it reads as a command."""

from aiogram import F, Router
from aiogram.types import Message

from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import offer_help
from infra.chat.places import Private


def register(router: Router) -> None:
    router.message.register(_quoted, F.forward_origin)


async def _quoted(message: Message, sender: Sender, context: Context) -> None:
    if isinstance(sender.chat, Private) and message.text:
        await offer_help(message, sender, context)
