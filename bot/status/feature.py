"""What the bot must know of this feature."""

from bot.feature import InChats
from bot.status import handlers
from bot.status.sending import send_digest, tell_of_maintenance
from features.maintenance.actions import TELL_OWNER
from features.status.digest import SEND_DIGEST

IN_CHATS = InChats(
    handlers=[handlers.register],
    owner_commands=["status"],
    jobs={SEND_DIGEST: send_digest, TELL_OWNER: tell_of_maintenance},
)
