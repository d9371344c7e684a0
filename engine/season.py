"""How a season ranks people: by how well they did, and not by how often they came."""

from collections.abc import Sequence

from msgspec import Struct

from engine.table.placing import SIXTHS, Placing, sixths_for

EMPTY_GAMES = 2
"""Everybody's mean counts this many games worth nothing, so that one lucky game cannot lead."""


class SeasonScore(Struct, frozen=True):
    """Somebody's games of one season. They add up in any order."""

    worth: int = 0
    won: int = 0
    played: int = 0
    sixths: int = 0
    """Of a point, beyond the whole ones in `worth`."""

    def __add__(self, other: "SeasonScore") -> "SeasonScore":
        return _score(self._in_sixths + other._in_sixths, self.won + other.won, self.played + other.played)

    @property
    def _in_sixths(self) -> int:
        return SIXTHS * self.worth + self.sixths

    @property
    def tenths(self) -> int:
        """The score, as exactly as it is shown: those who look equal are."""
        divisor = SIXTHS * (self.played + EMPTY_GAMES)
        return (20 * self._in_sixths + divisor) // (2 * divisor)

    @property
    def shown(self) -> float:
        return self.tenths / 10


def season_scores(placings: Sequence[Placing]) -> list[SeasonScore]:
    """What one game adds for each of those between whom it counts."""
    places = [placing.place for placing in placings]
    return [_score(sixths_for(index, places), int(each.won), 1) for index, each in enumerate(placings)]


def _score(sixths: int, won: int, played: int) -> SeasonScore:
    return SeasonScore(sixths // SIXTHS, won, played, sixths % SIXTHS)
