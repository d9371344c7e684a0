"""What the bot must know of this feature."""

from bot.feature import InChats
from bot.moderation import handlers

IN_CHATS = InChats(handlers=[handlers.register])
