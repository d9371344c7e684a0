"""How each seat of a finished table did. Every screen, message and statistic tells this one result."""

from collections.abc import Sequence

from msgspec import Struct

from engine.game import Seat
from engine.table.state import Table

CHOICES_TO_TAKE_PART = 5
"""About the first two or three rounds."""


class Placing(Struct, frozen=True):
    place: int
    """From 1. Seats that did equally well share one."""
    score: int
    won: bool
    left: bool
    """The person did not play it to the end, and so is last."""


def placings(table: Table) -> list[Placing]:
    """By seat. What a computer did in a leaver's seat wins nothing: the best of the others wins."""
    result = table.result
    assert result is not None, "the game is not over"
    merits = table.game.merits(table.state)
    left = [_left(table, seat) for seat in range(len(merits))]
    stayed = [merit for merit, is_gone in zip(merits, left, strict=True) if not is_gone]
    places = [
        len(merits) if left[seat] else 1 + sum(other > merit for other in stayed)
        for seat, merit in enumerate(merits)
    ]
    return [
        Placing(
            place,
            result.scores[seat],
            place == 1 and bool(result.winners) and not table.is_out(seat),
            left[seat],
        )
        for seat, place in enumerate(places)
    ]


def took_part(table: Table, seat: Seat) -> bool:
    """Its owner played enough for the game to count between them and the others."""
    assert table.match is not None
    if table.players[seat].came_late:
        return False
    chosen = table.match.chosen.count(seat)
    return chosen >= CHOICES_TO_TAKE_PART or (chosen > 0 and seat not in table.match.unattended)


def _left(table: Table, seat: Seat) -> bool:
    """They were gone at the end, or came back to a game of which they had missed the most."""
    player, match = table.players[seat], table.match
    assert match is not None
    moves = sum(mover == seat for mover, _ in match.moves)
    return (player.away and not player.left_when_out) or (
        player.was_away and 2 * match.unattended.count(seat) > moves
    )


FOR_A_WIN = 100


def points_for(seat: Seat, places: Sequence[int]) -> int:
    """For the share of other seats that one finished ahead of. A tie counts half, and a half rounds up."""
    others = [place for other, place in enumerate(places) if other != seat]
    halves = sum(2 * (places[seat] < place) + (places[seat] == place) for place in others)
    return (FOR_A_WIN * halves + len(others)) // (2 * len(others))
