"""The move that `hard` would make, for a person who plays against computers alone."""

from typing import Any

from msgspec import Struct

from engine.suggestion import hint
from engine.table.commands import Refusal
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable


class Hint(Struct, frozen=True):
    turn: int
    move: Any


def hint_for(stored: StoredTable, person_id: PersonId) -> Hint | Refusal:
    table, seat = stored.table, stored.seat_of(person_id)
    if seat is None:
        return Refusal("not_seated")
    if table.status != "playing":
        return Refusal("wrong_status")
    if table.terms.one_try:
        return Refusal("not_alone", "one_try")
    if len(table.people) > 1:
        return Refusal("not_alone")
    if seat not in table.to_move:
        return Refusal("not_your_turn")
    # Seeded by the table, so that asking again gives the same advice.
    return Hint(table.turn, hint(table.game.id, table.sight(seat), stored.code))
