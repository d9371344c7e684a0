"""A night's jobs."""

from infra.redis.lanes import CHATS, JobKind

HOLD_NIGHT = JobKind("night")
"""Its code is the group's league."""
TELL_NIGHT_ENDED = JobKind("night_ended", CHATS)
"""Its code is the last night's, and its subject the place. The bot does it."""
