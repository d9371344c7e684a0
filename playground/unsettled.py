"""What no source settles about Telegram. A test may choose either way, at any time."""

from msgspec import Struct

OLD_POST_SECONDS = 30 * 60


class Unsettled(Struct):
    replies_to_old_posts: bool = True
    """Else a bot that is no admin cannot find a channel's post to reply to after 30 minutes."""
    ephemeral_after_answer: bool = True
    """Else a tap that has been answered allows no ephemeral message."""
    ephemeral_counts: bool = True
    """Against a group's limits."""
    ephemeral_tap_has_topic: bool = True
    """Else nothing in a tap on an ephemeral message shows its topic or thread."""
    ephemeral_command_has_topic: bool = False
    """Else an ephemeral command's topic shows only in `reply_to_message`."""
