"""What the bot must know of this feature."""

from bot.feature import InChats
from bot.privacy import handlers
from bot.privacy.sending import send_file, tell_erased
from features.privacy.requests import SEND_FILE, TELL_ERASED

IN_CHATS = InChats(
    handlers=[handlers.register],
    private_commands=["privacy"],
    jobs={TELL_ERASED: tell_erased, SEND_FILE: send_file},
)
