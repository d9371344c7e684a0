"""From a person's request to what must be stored for it. Nothing here touches Redis."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.seats import with_item
from engine.table.commands import (
    Command,
    Join,
    Leave,
    Play,
    Refusal,
    Rematch,
    Resume,
    Skip,
    Start,
    Stop,
    TakeOver,
    Wake,
)
from engine.table.decide import Decided, decide
from engine.table.facts import Entry, Member, Millis
from engine.table.fold import next_version
from engine.table.notes import Draft, Note, note_of
from engine.table.noting import with_draft, with_plan
from infra.accounts.people import FORGOTTEN, Person, pseudonym
from infra.config import limits
from infra.table_store.onlookers import SetLearning, WaitForNext, with_learner, with_waiting
from infra.table_store.stored_table import OffLog, StoredTable


class SaveDraft(Struct, frozen=True):
    turn: int
    draft: Draft


class SetStandingOrder(Struct, frozen=True):
    on: bool


class SetFast(Struct, frozen=True):
    on: bool


class SetPlan(Struct, frozen=True):
    """Decide ahead, in place of any earlier plan."""

    round: int
    moves: Sequence[Any]
    """As they arrived; the game reads them."""


class Rename(Struct, frozen=True):
    """Show the sender under the name that they have now."""


class SetLanguage(Struct, frozen=True):
    """The table's chat has chosen another, in which its computers are named from now on."""

    language: str


class LeaveFor(Struct, frozen=True):
    """Leave a lobby for a seat at another, to which the sender's Mini App then follows."""

    code: str


class Forget(Struct, frozen=True):
    """Leave the table, and take the sender's id, name and notes off it."""


NoteChange = SaveDraft | SetStandingOrder | SetFast | SetPlan


class BuildingOn(Struct, frozen=True):
    """A request that was worked out from the sender's note, and is stale if that has changed since."""

    note: Note
    request: Play | NoteChange


Request = (
    Command | NoteChange | BuildingOn | SetLearning | WaitForNext | LeaveFor | Rename | SetLanguage | Forget
)
Arrival = Join | TakeOver | WaitForNext
"""The requests by which a person becomes known to a table."""
_LEADS_TO_THE_END = (Start, Play, Skip, Resume, Stop, Wake, Rematch)


class Change(Struct, frozen=True):
    decided: Decided
    aside: OffLog


def change_for(
    stored: StoredTable, sender: Person | None, request: Request, now: Millis, chance: Random
) -> Change | Refusal:
    if isinstance(request, BuildingOn):
        seat = None if sender is None else stored.seat_of(sender.id)
        if seat is not None and note_of(stored.table, seat, stored.aside.notes) != request.note:
            return Refusal("stale_turn")
        request = request.request
    if isinstance(request, NoteChange):
        assert sender is not None
        return _note_change(stored, sender, request)
    if isinstance(request, Rename):
        assert sender is not None
        return _renaming(stored, sender, now)
    if isinstance(request, Forget):
        assert sender is not None
        return _forgetting(stored, sender, now, chance)

    if stored.table.version >= limits.LONGEST_LOG and not isinstance(request, _LEADS_TO_THE_END):
        return Refusal("log_full")
    aside = stored.aside
    if isinstance(request, SetLanguage):
        if aside.language == request.language:
            return Change(Decided(stored.table, None), aside)
        return _shown_anew(stored, replace(aside, language=request.language), now)
    member = None if sender is None else stored.member_of(sender.id)
    if sender is not None and member is None and isinstance(request, Arrival):
        member = Member(len(aside.people))
        aside = replace(aside, people=(*aside.people, sender))
    if isinstance(request, LeaveFor):
        aside = aside if member is None else replace(aside, moved_to={**aside.moved_to, member: request.code})
        request = Leave()
    if isinstance(request, SetLearning | WaitForNext):
        return Refusal("not_seated") if member is None else _onlooking(stored, aside, member, request, now)
    if sender is not None and isinstance(request, Join) and aside.expected:
        request = replace(request, look=aside.expected.get(pseudonym(stored.code, sender.id)))
    decided = decide(stored.table, member, request, now, chance, aside.notes)
    if isinstance(decided, Refusal):
        return decided
    # With an entry, so that the new name is shown and no private note is given away.
    # An empty name may be a hidden one, so only `Rename` fills it. A finished table is not told of hiding.
    may_rename = decided.entry and stored.table.is_live
    if sender and member is not None and may_rename and aside.people[member].name not in ("", sender.name):
        aside = replace(aside, people=with_item(aside.people, member, sender))
    return Change(decided, aside)


def _shown_anew(stored: StoredTable, aside: OffLog, now: Millis) -> Change:
    """An entry with no facts tells everybody of a change beside the log."""
    return Change(Decided(next_version(stored.table, now), Entry(now, ())), aside)


def _onlooking(
    stored: StoredTable, aside: OffLog, member: Member, request: SetLearning | WaitForNext, now: Millis
) -> Change | Refusal:
    # Else a watcher who keeps changing their mind could fill the log that the players need.
    if stored.table.version >= limits.LONGEST_LOG // 2:
        return Refusal("log_full")
    change = with_learner if isinstance(request, SetLearning) else with_waiting
    if isinstance(after := change(stored.table, aside, member, on=request.on), Refusal):
        return after
    return (
        Change(Decided(stored.table, None), stored.aside)
        if after == aside
        else _shown_anew(stored, after, now)
    )


def _renaming(stored: StoredTable, person: Person, now: Millis) -> Change:
    table, aside, member = stored.table, stored.aside, stored.member_of(person.id)
    if member is None or aside.people[member] == person or table.version >= limits.LONGEST_LOG:
        return Change(Decided(table, None), aside)
    return _shown_anew(stored, replace(aside, people=with_item(aside.people, member, person)), now)


def _forgetting(stored: StoredTable, person: Person, now: Millis, chance: Random) -> Change:
    aside, member = stored.aside, stored.member_of(person.id)
    left = decide(stored.table, member, Leave(), now, chance)
    aside = replace(
        aside,
        people=tuple(FORGOTTEN if each.id == person.id else each for each in aside.people),
        notes={owner: note for owner, note in aside.notes.items() if owner != member},
        expected={
            who: look for who, look in aside.expected.items() if who != pseudonym(stored.code, person.id)
        },
        series=aside.series and aside.series.without(person),
        waiting=tuple(each for each in aside.waiting if each != member),
    )
    if person.id in (each.id for each in stored.waiting):
        return _shown_anew(stored, aside, now)
    return Change(Decided(stored.table, None) if isinstance(left, Refusal) else left, aside)


def _note_change(stored: StoredTable, sender: Person, request: NoteChange) -> Change | Refusal:
    table = stored.table
    member, seat = stored.member_of(sender.id), stored.seat_of(sender.id)
    if member is None or seat is None:
        return Refusal("not_seated")
    if not (table.is_live if isinstance(request, SetFast) else table.status == "playing"):
        return Refusal("wrong_status")

    before = stored.aside.notes.get(member, Note())
    note: Note | Refusal
    match request:
        case SetStandingOrder(on):
            note = replace(before, standing_order=on)
        case SetFast(on):
            note = replace(before, fast=on)
        case SaveDraft(turn, draft):
            note = with_draft(before, table, seat, turn, draft)
        case SetPlan(round, moves):
            note = with_plan(before, table, seat, round, moves)
    if isinstance(note, Refusal):
        return note
    return Change(Decided(table, None), replace(stored.aside, notes={**stored.aside.notes, member: note}))
