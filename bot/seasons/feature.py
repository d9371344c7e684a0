"""What the bot must know of this feature."""

from bot.feature import InChats
from bot.seasons import handlers, news, spreadsheets

IN_CHATS = InChats(
    handlers=[handlers.register],
    group_commands=["top"],
    on_boards=news.on_boards,
    in_groups=news.announce_champions,
    spreadsheets=spreadsheets.of_group,
)
