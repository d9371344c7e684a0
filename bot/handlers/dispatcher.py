"""Which handler is asked first."""

from aiogram import Dispatcher

from bot.context import Context
from bot.handlers import commands, menu_taps, quotations, taps
from bot.handlers.allowed_chats import keep_to_allowed_chats
from bot.handlers.chats import note_chat
from bot.tables import stopping, table_taps


def create_dispatcher(context: Context) -> Dispatcher:
    dispatcher = Dispatcher(disable_fsm=True, context=context)
    if context.allowed_chats:
        dispatcher.update.outer_middleware(keep_to_allowed_chats)
    dispatcher.message.outer_middleware(note_chat)
    dispatcher.callback_query.outer_middleware(taps.answer_once)
    for register in (
        # Most taps are on a board.
        table_taps.register,
        quotations.register,
        *(register for feature in context.features for register in feature.handlers),
        stopping.register,
        menu_taps.register,
        # It ends with a catch-all for private chats.
        commands.register,
    ):
        register(dispatcher)
    return dispatcher
