"""What the bot must know of this feature."""

from bot.feature import InChats
from bot.results import handlers

IN_CHATS = InChats(
    handlers=[handlers.register],
    private_commands=["stats"],
    group_commands=["stats"],
)
