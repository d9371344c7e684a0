"""Whom an entry gives news for, who may not be looking at the table. The bot does these jobs."""

from collections.abc import Iterator

from engine.table.clock import is_slow
from engine.table.decide import Decided
from engine.table.facts import RematchOpened, Sat, Started, StoodUp, TurnBegan
from infra.redis.lanes import CHATS, JobKind
from infra.table_store.stored_table import OffLog

CALL_TO_SLOW_TABLE = JobKind("call", CHATS)
# The subject of each of these is the member whom it is about.
TELL_HOST = JobKind("tell_host", CHATS)
TELL_STARTED = JobKind("tell_started", CHATS)
TELL_REMOVED = JobKind("tell_removed", CHATS)
TELL_NEXT = JobKind("tell_next", CHATS)


def notices(code: str, decided: Decided, aside: OffLog) -> Iterator[str]:
    table = decided.table
    # A lobby that may wait for a day is one whose host is not watching it.
    is_by_invitation = table.has_host and not table.terms.brief_lobby
    for fact in decided.facts:
        match fact:
            case TurnBegan() if is_slow(table):
                yield CALL_TO_SLOW_TABLE.of(code)
            case Sat() if is_by_invitation and table.status == "lobby" and fact.member != table.host:
                yield TELL_HOST.of(code, fact.member)
            case Started() if is_by_invitation and len(table.people) > 1 and not is_slow(table):
                yield from (TELL_STARTED.of(code, player.member) for player in table.people)
            case Started():
                yield from (TELL_STARTED.of(code, member) for member in aside.learning)
            case StoodUp(removed=True) if is_by_invitation:
                yield from (TELL_REMOVED.of(code, member) for member in table.removed)
            case RematchOpened() if is_by_invitation:
                yield from (TELL_NEXT.of(code, member) for member in aside.waiting)
