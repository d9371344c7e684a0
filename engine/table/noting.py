"""Changing a player's private note. Nothing is noted that could not be played."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.game import Seat
from engine.table.commands import Refusal
from engine.table.notes import Draft, Note, completions, plannable
from engine.table.state import Table


def with_draft(note: Note, table: Table, seat: Seat, turn: int, draft: Draft) -> Note | Refusal:
    if turn != table.turn:
        return Refusal("stale_turn")
    if seat not in table.to_move:
        return Refusal("not_your_turn")
    if not completions(draft, table.game.legal(table.state, seat)):
        return Refusal("illegal_move")
    return replace(note, draft=draft, draft_turn=turn)


def with_plan(note: Note, table: Table, seat: Seat, round: int, moves: Sequence[Any]) -> Note | Refusal:
    if not table.quick_hunts:
        return Refusal("bad_message", "`plan` needs a table with `quick_hunts`")
    try:
        wanted = {table.game.read_move(move) for move in moves}
    except msgspec.ValidationError as error:
        return Refusal("bad_message", str(error))
    if round != table.game.round(table.state):
        return Refusal("stale_turn")
    plan = [move for move in plannable(table, seat) if move in wanted]
    if len(plan) < len(wanted):
        return Refusal("illegal_move")
    return replace(note, plan=tuple(map(msgspec.to_builtins, plan)), plan_round=round)
