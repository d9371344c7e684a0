"""What a table shows of people who are not playing yet: who is in the tutorial, who waits for the next game.

No rule asks for either, so both lie beside the log.
"""

from msgspec import Struct
from msgspec.structs import replace

from engine.table.commands import Refusal
from engine.table.facts import Member
from engine.table.latecomers import keeps_out
from engine.table.state import LOOKS, Table
from infra.table_store.stored_table import OffLog

MOST_WAITING = len(LOOKS)


class SetLearning(Struct, frozen=True):
    on: bool


class WaitForNext(Struct, frozen=True):
    on: bool = True


def with_learner(table: Table, aside: OffLog, member: Member, *, on: bool) -> OffLog | Refusal:
    if table.seat_of(member) is None:
        return Refusal("not_seated")
    if on and table.status != "lobby":
        return Refusal("wrong_status")
    return replace(aside, learning=_with(aside.learning, member, on=on))


def with_waiting(table: Table, aside: OffLog, member: Member, *, on: bool) -> OffLog | Refusal:
    if on and member not in aside.waiting:
        if refusal := keeps_out(table, member):
            return refusal
        if not takes_waiting(table):
            return Refusal("wrong_status")
        if len(aside.waiting) >= MOST_WAITING:
            return Refusal("table_full")
    return replace(aside, waiting=_with(aside.waiting, member, on=on))


def takes_waiting(table: Table) -> bool:
    """A rematch may follow, and is not open yet."""
    return table.status in ("playing", "over") and table.terms.rematch and table.rematch is None


def _with(members: tuple[Member, ...], member: Member, *, on: bool) -> tuple[Member, ...]:
    if on:
        return members if member in members else (*members, member)
    return tuple(each for each in members if each != member)
