"""How a season ranks people: by how well they did, and not by how often they came."""

from collections.abc import Sequence

from msgspec import Struct

from engine.table.placing import Placing, points_for

EMPTY_GAMES = 2
"""Everybody's mean counts this many games worth nothing, so that one lucky game cannot lead."""


class SeasonScore(Struct, frozen=True):
    """Somebody's games of one season. They add up in any order."""

    worth: int = 0
    won: int = 0
    played: int = 0

    def __add__(self, other: "SeasonScore") -> "SeasonScore":
        return SeasonScore(self.worth + other.worth, self.won + other.won, self.played + other.played)

    @property
    def tenths(self) -> int:
        """The score, as exactly as it is shown: those who look equal are."""
        games = self.played + EMPTY_GAMES
        return (20 * self.worth + games) // (2 * games)

    @property
    def shown(self) -> float:
        return self.tenths / 10


def season_scores(placings: Sequence[Placing]) -> list[SeasonScore]:
    """What one game adds for each of those between whom it counts."""
    places = [placing.place for placing in placings]
    return [SeasonScore(points_for(index, places), int(each.won), 1) for index, each in enumerate(placings)]
