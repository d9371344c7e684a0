"""Which of a seat's moves its owner answers for. A record does not say, but the table's log does."""

from collections.abc import Iterable

from engine.game import Seat
from engine.table import facts as f
from engine.table.fold import after, opened


def own_moves(entries: Iterable[f.Entry], seat: Seat) -> list[int]:
    """By index in the record. A plan or a standing order is one's own; the clock and a computer are not."""
    (opening, opened_at), *facts = ((fact, entry.at) for entry in entries for fact in entry.facts)
    table, own = opened(opening, opened_at), []
    for fact, at in facts:
        if isinstance(fact, f.Moved | f.MovedFor) and fact.seat == seat:
            assert table.match is not None
            if isinstance(fact, f.Moved) or not table.players[seat].computer:
                own.append(len(table.match.moves))
        table = after(table, fact, at)
    return own
