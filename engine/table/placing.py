"""How each seat of a finished table did. Every screen, message and statistic tells this one result."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.game import AnyGame, Seat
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
    is_won = bool(result.winners) and not is_scoreless(table.game, table.state)
    return [
        Placing(place, result.scores[seat], is_won and place == 1 and not table.is_out(seat), left[seat])
        for seat, place in enumerate(places)
    ]


def is_scoreless(game: AnyGame, state: Any) -> bool:
    """Nobody scored, and nobody is the last one in. Such a game has places, but counts as nobody's win."""
    if any(scores := game.scores(state)):
        return False
    view, seats = game.view(state, None), range(len(scores))
    return game.is_out is None or sum(not game.is_out(view, seat) for seat in seats) > 1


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
    return (player.away and not player.left_when_out) or (
        player.was_away and 2 * match.unattended.count(seat) > sum(mover == seat for mover, _ in match.moves)
    )


FOR_A_WIN = 100
SIXTHS = 6
"""Of a point. With up to six seats, any place is worth a whole number of them."""


def sixths_for(seat: Seat, places: Sequence[int]) -> int:
    """For the share of other seats that one finished ahead of. A tie counts half."""
    others = [place for other, place in enumerate(places) if other != seat]
    halves = sum(2 * (places[seat] < place) + (places[seat] == place) for place in others)
    return SIXTHS * FOR_A_WIN * halves // (2 * len(others))


def whole_points(sixths: int) -> int:
    """To be shown, and never added up. A half rounds up."""
    return (sixths + SIXTHS // 2) // SIXTHS


def points_for(seat: Seat, places: Sequence[int]) -> int:
    return whole_points(sixths_for(seat, places))
