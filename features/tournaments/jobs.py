"""A tournament's jobs. Every change makes the first two due."""

from infra.redis.lanes import CHATS, JobKind

DIRECT = JobKind("tournament")
DRAW_STANDINGS = JobKind("standings", CHATS)
"""Its subject is the message's place. The bot does this one and the next."""
TELL_ENTRANT = JobKind("tell_entrant", CHATS)
"""Its subject is the entrant's number."""
TAKE_BACK = JobKind("take_back")
"""Its code is a table's, and its subject the seat to which somebody has returned."""
