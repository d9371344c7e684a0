"""From a person's request to what must be stored for it. Nothing here touches Redis."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.table.commands import Command, Join, Leave, Play, Refusal, Rematch, Resume, Start, Stop, Wake
from engine.table.decide import Decided, decide
from engine.table.facts import Millis
from engine.table.notes import Draft, Note, completions
from infra import limits
from infra.people import FORGOTTEN, Person
from infra.stored_table import Aside, StoredTable


class SaveDraft(Struct, frozen=True):
    turn: int
    draft: Draft


class SetStandingOrder(Struct, frozen=True):
    on: bool


class Forget(Struct, frozen=True):
    """Leave the table, and take the sender's id, name and notes off it."""


Request = Command | SaveDraft | SetStandingOrder | Forget
_LEADS_TO_THE_END = (Start, Play, Resume, Stop, Wake, Rematch)


class Change(Struct, frozen=True):
    decided: Decided
    aside: Aside


def change_for(
    stored: StoredTable, sender: Person | None, request: Request, now: Millis, chance: Random
) -> Change | Refusal:
    if isinstance(request, SaveDraft | SetStandingOrder):
        assert sender is not None
        return _note_change(stored, sender, request)
    if isinstance(request, Forget):
        assert sender is not None
        return _forgetting(stored, sender, now, chance)

    if stored.table.version >= limits.LONGEST_LOG and not isinstance(request, _LEADS_TO_THE_END):
        return Refusal("log_full")
    aside = stored.aside
    member = None if sender is None else stored.member_of(sender.id)
    if sender is not None and member is None and isinstance(request, Join):
        member = len(aside.people)
        aside = replace(aside, people=(*aside.people, sender))
    decided = decide(stored.table, member, request, now, chance)
    return decided if isinstance(decided, Refusal) else Change(decided, aside)


def _forgetting(stored: StoredTable, person: Person, now: Millis, chance: Random) -> Change:
    aside, member = stored.aside, stored.member_of(person.id)
    left = decide(stored.table, member, Leave(), now, chance)
    aside = replace(
        aside,
        people=tuple(FORGOTTEN if each.id == person.id else each for each in aside.people),
        notes={owner: note for owner, note in aside.notes.items() if owner != member},
        series=aside.series and aside.series.without(person),
    )
    return Change(Decided(stored.table, None) if isinstance(left, Refusal) else left, aside)


def _note_change(
    stored: StoredTable, sender: Person, request: SaveDraft | SetStandingOrder
) -> Change | Refusal:
    table = stored.table
    member, seat = stored.member_of(sender.id), stored.seat_of(sender.id)
    if member is None or seat is None:
        return Refusal("not_seated")
    if table.status != "playing":
        return Refusal("wrong_status")

    note = stored.aside.notes.get(member, Note())
    if isinstance(request, SetStandingOrder):
        note = replace(note, standing_order=request.on)
    elif request.turn != table.turn:
        return Refusal("stale_turn")
    elif seat not in table.to_move:
        return Refusal("not_your_turn")
    elif not completions(request.draft, table.game.legal(table.state, seat)):
        return Refusal("illegal_move")
    else:
        note = replace(note, draft=request.draft, draft_turn=request.turn)
    return Change(Decided(table, None), replace(stored.aside, notes={**stored.aside.notes, member: note}))
