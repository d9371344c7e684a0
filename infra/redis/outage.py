"""What counts as Redis being away, which is worth waiting out. All else is an error."""

import redis.exceptions as errors


class NoAnswer(errors.TimeoutError, TimeoutError):
    """Redis has said nothing for too long. A bare `TimeoutError` could be anybody's."""


OUTAGE = (
    errors.ConnectionError,
    errors.TimeoutError,
    ConnectionError,
    # A failover is under way.
    errors.ReadOnlyError,
    errors.ClusterError,
    errors.TryAgainError,
)

FAILURE = (errors.RedisError, OSError)
"""Those, and all else that a call can raise: a failed script, a wrong type, a full Redis or disk."""


def is_outage(error: BaseException) -> bool:
    # redis-py files a wrong password under lost connections.
    return isinstance(error, OUTAGE) and not isinstance(error, errors.AuthenticationError)
