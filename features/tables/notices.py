"""Whom an entry gives news for, who may not be looking at the table. The bot does these jobs."""

from collections.abc import Iterator, Sequence

from engine.table.clock import is_slow
from engine.table.decide import Decided
from engine.table.facts import (
    ClockMoved,
    Closed,
    Ended,
    Fact,
    MovedFor,
    Readmitted,
    RematchOpened,
    Replaced,
    Sat,
    Started,
    StoodUp,
    TurnBegan,
)
from engine.table.state import Player, Table
from infra.redis.lanes import CHATS, JobKind
from infra.table_store.stored_table import OffLog

CALL_TO_SLOW_TABLE = JobKind("call", CHATS)
# The subject of each of these is the member whom it is about.
TELL_HOST = JobKind("tell_host", CHATS)
TELL_STARTED = JobKind("tell_started", CHATS)
TELL_REMOVED = JobKind("tell_removed", CHATS)
TELL_READMITTED = JobKind("tell_readmitted", CHATS)
TELL_NEXT = JobKind("tell_next", CHATS)
TAKE_PANEL_DOWN = JobKind("panel_down", CHATS)


def notices(code: str, decided: Decided, aside: OffLog) -> Iterator[str]:
    table = decided.table
    # A lobby that may wait for a day is one whose host is not watching it.
    is_by_invitation = table.has_host and not table.terms.brief_lobby
    if table.terms.brief_lobby and table.match is not None:
        members = {each.member for fact in decided.facts for each in _overtaken_by(fact, table)}
        yield from (TAKE_PANEL_DOWN.of(code, member) for member in members if member is not None)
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
            case Readmitted() if is_by_invitation:
                yield TELL_READMITTED.of(code, fact.member)
            case RematchOpened() if is_by_invitation:
                yield from (TELL_NEXT.of(code, member) for member in aside.waiting)


def _overtaken_by(fact: Fact, table: Table) -> Sequence[Player]:
    """Those whose cards have changed with no tap of theirs, which is all that draws a private panel."""
    match fact:
        case ClockMoved(seat) | Replaced(seat):
            return [table.players[seat]]
        case MovedFor(seat, move) if move != table.game.pass_move and not table.players[seat].computer:
            return [table.players[seat]]
        case Ended() | Closed():
            return table.people
    return ()
