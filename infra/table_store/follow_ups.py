"""The jobs that an entry calls for, besides waking the table and redrawing its boards."""

from collections.abc import Sequence

from engine.table.clock import is_slow
from engine.table.decide import Decided
from engine.table.facts import Closed, Ended, Member, RematchOpened, Sat, Started, StoodUp, TurnBegan


def follow_ups(
    code: str, decided: Decided, waiting: Sequence[Member] = (), learning: Sequence[Member] = ()
) -> list[str]:
    table, jobs = decided.table, []
    # A lobby that may wait for a day is one whose host is not watching it.
    is_by_invitation = table.has_host and not table.terms.brief_lobby
    for fact in decided.entry.facts if decided.entry else ():
        if isinstance(fact, TurnBegan) and is_slow(table):
            jobs.append(f"call:{code}")
        elif (
            isinstance(fact, Sat)
            and is_by_invitation
            and table.status == "lobby"
            and fact.member != table.host
        ):
            jobs.append(f"tell_host:{code}:{fact.member}")
        elif isinstance(fact, Started) and is_by_invitation and len(table.people) > 1 and not is_slow(table):
            jobs += [f"tell_started:{code}:{player.member}" for player in table.people]
        elif isinstance(fact, Started):
            jobs += [f"tell_started:{code}:{member}" for member in learning]
        elif isinstance(fact, StoodUp) and fact.removed and is_by_invitation:
            jobs += [f"tell_removed:{code}:{member}" for member in table.removed]
        elif isinstance(fact, RematchOpened) and is_by_invitation:
            jobs += [f"tell_next:{code}:{member}" for member in waiting]
        elif isinstance(fact, Ended | Closed):
            jobs.append(f"settle:{code}")
    return jobs
