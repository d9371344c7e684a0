"""How each seat of a finished table did."""

from msgspec import Struct

from engine.table.state import Table


class Placing(Struct, frozen=True):
    place: int
    """From 1. Seats that did equally well share one."""
    score: int
    won: bool
    left: bool


def placings(table: Table) -> list[Placing]:
    """By seat. Whoever had left and not come back is last, whatever the computer did in their seat."""
    result = table.result
    assert result is not None, "the game is not over"
    merits = table.game.merits(table.state)
    stayed = [merit for merit, player in zip(merits, table.players, strict=True) if not player.away]
    return [
        Placing(
            place=len(merits) if player.away else 1 + sum(other > merits[seat] for other in stayed),
            score=result.scores[seat],
            won=seat in result.winners and not player.away,
            left=player.away,
        )
        for seat, player in enumerate(table.players)
    ]
