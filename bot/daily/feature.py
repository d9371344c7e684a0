"""What the bot must know of this feature."""

from bot.daily import handlers
from bot.daily.on_boards import on_boards
from bot.daily.reminder import remind_of_deal
from bot.feature import InChats
from features.daily.days import REMIND

IN_CHATS = InChats(
    handlers=[handlers.register],
    private_commands=["daily"],
    group_commands=["daily"],
    jobs={REMIND: remind_of_deal},
    on_boards=on_boards,
)
