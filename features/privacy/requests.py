"""A download or a deletion that is too long to wait for, and the jobs that carry it out."""

from msgspec import Struct

from infra.accounts.people import PersonId
from infra.redis.lanes import SLOW, JobKind


class DataRequest(Struct, frozen=True):
    """Kept under a code of its own, so that no job's name holds a person's id."""

    person_id: PersonId
    language: str | None
    """That in which to tell them in their chat, if they are to be told."""


GO_ON_ERASING = JobKind("erase", SLOW)
MAKE_FILE = JobKind("export", SLOW)
# The bot does these two.
TELL_ERASED = JobKind("tell_erased", SLOW)
SEND_FILE = JobKind("send_file", SLOW)


OWN_DATA_NAME = "firefrost-my-data.json"
