"""Quick hunts: the moves that a table makes without asking, in the same entry as the move before them.

A pass that is forced, one that was decided ahead and a computer's all come this way and give the same fact,
so none of them proves anything about a hand.
"""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any

from engine.game import Level, Seat
from engine.suggestion import suggest
from engine.table.facts import Member
from engine.table.notes import Note, planned_move
from engine.table.state import Match, Table

_BIDS_KEPT = 1000
_bids: OrderedDict[tuple[int, Seat, Level], tuple[Match, Any]] = OrderedDict()
"""Those that wait for their pause, so as not to be thought of twice. Holding the match keeps its id taken."""


def hunts_quickly(table: Table, seat: Seat) -> bool:
    """Whether quick hunts cover the decision that awaits this seat."""
    return table.quick_hunts and table.game.pass_move in table.game.legal(table.state, seat)


def quick_move(
    table: Table, seat: Seat, notes: Mapping[Member, Note], think: Callable[[Seat], Any]
) -> Any | None:
    if not hunts_quickly(table, seat):
        return None
    pass_move = table.game.pass_move
    if len(table.game.legal(table.state, seat)) == 1:
        return pass_move
    if table.players[seat].computer:
        # Its bids wait for the usual pause, so that people can follow them.
        return pass_move if think(seat) == pass_move else None
    return planned_move(table, seat, notes)


def computers_move(table: Table, seat: Seat) -> Any:
    """Seeded by the secret salt: a computer that did not pass at once must not pass after its pause."""
    assert table.match is not None
    level = table.players[seat].level
    question = id(table.match), seat, level
    if thought := _bids.pop(question, None):
        return thought[1]
    move = suggest(table.game.id, table.sight(seat), level, table.match.salt)
    if move != table.game.pass_move and hunts_quickly(table, seat):
        _bids[question] = table.match, move
        if len(_bids) > _BIDS_KEPT:
            _bids.popitem(last=False)
    return move
