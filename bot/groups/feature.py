"""What the bot must know of this feature."""

from bot.feature import InChats
from bot.groups import guests, inline, membership
from bot.groups.calls import tell_moved
from features.groups.splitting import TELL_MOVED

IN_CHATS = InChats(
    handlers=[membership.register, inline.register, guests.register],
    jobs={TELL_MOVED: tell_moved},
)
