"""How a season ranks people: by how well they did against how many, and not by how often they came.

A game is a duel with each rival. The score is 100 × duels won ÷ (duels + 10), where n duels with one
rival count as 4n ÷ (n + 3). So no number of wins over one account reaches one win at a table of six.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine.table.placing import FOR_A_WIN, SIXTHS, Placing

EMPTY_DUELS = 10
"""Everybody has lost this many, so that one lucky game cannot lead."""
MOST_FOR_A_RIVAL = 4
_DUELS_OF_A_BARE_GAME = 5
"""With this many, games that were stored without their rivals keep the score that they had."""


class Duels(Struct, frozen=True, array_like=True):
    """With one rival."""

    played: int = 0
    halves: int = 0
    """Two for finishing ahead, and one for a tie."""


class SeasonScore(Struct, frozen=True):
    """Somebody's games of one season. They add up in any order, and can be taken away again."""

    worth: int = 0
    won: int = 0
    played: int = 0
    sixths: int = 0
    """With `worth`, what the bare games gave: those that release 0.1.0 stored without their rivals."""
    with_rivals: int = 0
    """How many of the games are in `duels`."""
    duels: dict[str, Duels] = {}

    def plus(self, other: "SeasonScore", times: int = 1) -> Self:
        duels = dict(self.duels)
        for rival, more in other.duels.items():
            before = duels.pop(rival, Duels())
            if played := before.played + times * more.played:
                duels[rival] = Duels(played, before.halves + times * more.halves)
        return replace(
            self,
            won=self.won + times * other.won,
            played=self.played + times * other.played,
            with_rivals=self.with_rivals + times * other.with_rivals,
            duels=duels,
        )

    @property
    def tenths(self) -> int:
        """The score, as exactly as it is shown: those who look equal are."""
        won = _DUELS_OF_A_BARE_GAME * Fraction(SIXTHS * self.worth + self.sixths, SIXTHS * FOR_A_WIN)
        played = Fraction(EMPTY_DUELS + _DUELS_OF_A_BARE_GAME * (self.played - self.with_rivals))
        for duels, rivals in Counter(self.duels.values()).items():
            each = Fraction(rivals * MOST_FOR_A_RIVAL, duels.played + MOST_FOR_A_RIVAL - 1)
            won += each * duels.halves / 2
            played += each * duels.played
        return int(1000 * won / played + Fraction(1, 2))

    @property
    def shown(self) -> float:
        return self.tenths / 10


def season_scores(results: Sequence[tuple[str, Placing]]) -> list[SeasonScore]:
    """What one game adds for each of those between whom it counts. A text stands for each as a rival."""
    scores = []
    for seat, (_, own) in enumerate(results):
        duels = {
            rival: Duels(1, 2 * (own.place < theirs.place) + (own.place == theirs.place))
            for other, (rival, theirs) in enumerate(results)
            if other != seat
        }
        scores.append(SeasonScore(won=int(own.won), played=1, with_rivals=1, duels=duels))
    return scores
