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

    def draft_for(self, turn: int) -> Draft:
        return self.draft if turn == self.draft_turn else {}


def note_of(table: Table, seat: Seat, notes: Mapping[Member, Note]) -> Note:
    member = table.players[seat].member
    return Note() if member is None else notes.get(member, Note())


def completions(draft: Draft, legal: Sequence[Any]) -> list[Any]:
    """The legal moves that keep all of a half-made choice."""
    return [move for move in legal if _keeps(msgspec.to_builtins(move), draft)]


def ordered_move(table: Table, seat: Seat, notes: Mapping[Member, Note]) -> Any | None:
    """What a seat's standing order plays in this turn, if anything."""
    if not note_of(table, seat, notes).standing_order:
        return None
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
