"""What comes from Telegram: commands, taps, inline queries, mentions and news of chats."""

from aiogram import Dispatcher

from bot.context import Context
from bot.handlers import (
    commands,
    daily,
    guests,
    inline,
    membership,
    menu_taps,
    newcomers,
    privacy,
    quotations,
    results,
    review,
    seasons,
    stopping,
    table_taps,
    taps,
)
from bot.handlers.allowed_chats import keep_to_allowed_chats
from bot.handlers.chats import note_chat
from bot.tournaments import commands as tournament_commands
from bot.tournaments import taps as tournament_taps


def create_dispatcher(context: Context) -> Dispatcher:
    dispatcher = Dispatcher(disable_fsm=True, context=context)
    if context.allowed_chats:
        dispatcher.update.outer_middleware(keep_to_allowed_chats)
    dispatcher.message.outer_middleware(note_chat)
    dispatcher.callback_query.outer_middleware(taps.answer_once)
    # `table_taps` is asked first, since most taps are its own.
    # `quotations` comes before any command, and `commands` ends with a catch-all for private chats.
    # `tournament_commands` sees the news of a group, `/board` and `/stop` first, and passes them on.
    for handlers in (
        table_taps,
        quotations,
        tournament_commands,
        membership,
        inline,
        guests,
        stopping,
        results,
        review,
        seasons,
        privacy,
        newcomers,
        daily,
        commands,
        menu_taps,
        tournament_taps,
    ):
        handlers.register(dispatcher)
    return dispatcher
