"""What the bot must know of this feature."""

from bot.coach import handlers, posts
from bot.coach.sending import tell_review
from bot.feature import InChats
from features.coach.actions import TELL_REVIEW

IN_CHATS = InChats(
    handlers=[handlers.register],
    jobs={TELL_REVIEW: tell_review},
    on_boards=posts.on_boards,
)
