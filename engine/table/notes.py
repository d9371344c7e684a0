"""What a player has told the table in private. It lies beside the log, so nobody else sees a change."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from engine.game import Seat
from engine.table.facts import Member
from engine.table.state import Table

Draft = dict[str, int | str | list[int]]
"""Part of a move, such as `{"cards": [5, 7]}` or `{"target": 2}`."""


class Note(Struct, frozen=True, omit_defaults=True):
    standing_order: bool = False
    draft: Draft = {}
    draft_turn: int = 0
    plan: tuple[dict[str, Any], ...] = ()
    """Moves decided ahead, as data."""
    plan_round: int = 0
    fast: bool = False
    """They would rather not wait for computers."""

    def draft_for(self, turn: int) -> Draft:
        return self.draft if turn == self.draft_turn else {}


def note_of(table: Table, seat: Seat, notes: Mapping[Member, Note]) -> Note:
    member = table.players[seat].member
    return Note() if member is None else notes.get(member, Note())


def completions(draft: Draft, legal: Sequence[Any]) -> list[Any]:
    """The legal moves that keep all of a half-made choice."""
    return [move for move in legal if _keeps(msgspec.to_builtins(move), draft)]


def plannable(table: Table, seat: Seat) -> Sequence[Any]:
    return table.game.plannable(table.view(seat)) if table.status == "playing" and table.quick_hunts else ()


def plan_of(table: Table, seat: Seat, notes: Mapping[Member, Note]) -> list[Any]:
    """The moves that a seat has decided ahead and has yet to play, in the order in which they are tried."""
    note = note_of(table, seat, notes)
    if not note.plan or note.plan_round != table.game.round(table.state):
        return []
    return [move for move in plannable(table, seat) if msgspec.to_builtins(move) in note.plan]


def planned_move(table: Table, seat: Seat, notes: Mapping[Member, Note]) -> Any | None:
    fitting = (move for move in plan_of(table, seat, notes) if move in table.game.legal(table.state, seat))
    return next(fitting, None)


def ordered_move(table: Table, seat: Seat, notes: Mapping[Member, Note]) -> Any | None:
    """What a seat's plan or standing order plays in this turn, if anything."""
    planned = planned_move(table, seat, notes)
    if planned is not None or not note_of(table, seat, notes).standing_order:
        return planned
    return table.game.standing_order(table.view(seat), table.game.legal(table.state, seat))


def _keeps(move: dict[str, Any], draft: Draft) -> bool:
    for name, part in draft.items():
        whole = move.get(name)
        if isinstance(part, list) and isinstance(whole, list | tuple):
            if len(set(part)) < len(part) or not set(part) <= set(whole):
                return False
        elif part != whole:
            return False
    return True
