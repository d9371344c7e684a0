"""Ratings, by OpenSkill. A game is a duel with each rival, and k of them count as √k.

The library's own models for several players can give a worse place more, or equal places different amounts.
"""

from collections.abc import Iterable, Sequence
from math import prod, sqrt
from statistics import fmean

from msgspec import Struct
from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 10

_MODEL = PlackettLuce()
_POINTS_FOR_A_UNIT = 60
"""So that a newcomer's rating reads 1500."""


class Shift(Struct, frozen=True):
    """What one game does to a skill. Shifts add up in any order, so games that end together all count."""

    mu_added: float
    sigma_factor: float


class Skill(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(self.mu * _POINTS_FOR_A_UNIT)

    def shifted(self, shift: Shift) -> "Skill":
        return Skill(self.mu + shift.mu_added, self.sigma * shift.sigma_factor)


def shifts(skills: Sequence[Skill], places: Sequence[int], meetings: Sequence[int] = (1,)) -> list[Shift]:
    """`meetings` are, for each pair at the table, which game together this is for them lately.

    A pair's nth counts 1/n. All get the mean of that, so a better place still gains more among equals.
    """
    weight = fmean(1 / each for each in meetings) / sqrt(len(skills) - 1)
    return [
        _added(
            (
                _duel(skill, rival, places[own], places[other])
                for other, rival in enumerate(skills)
                if other != own
            ),
            weight,
        )
        for own, skill in enumerate(skills)
    ]


def _duel(own: Skill, rival: Skill, place: int, rivals_place: int) -> Shift:
    if place == rivals_place:
        # The library moves both by the same amount, whoever was expected to win.
        return _added([_duel(own, rival, 1, 2), _duel(own, rival, 2, 1)], 1 / 2)
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (own, rival)]
    [after], _ = _MODEL.rate(teams, ranks=[float(place), float(rivals_place)])
    return Shift(after.mu - own.mu, after.sigma / own.sigma)


def _added(duels: Iterable[Shift], weight: float) -> Shift:
    added, factors = zip(*((each.mu_added, each.sigma_factor) for each in duels), strict=True)
    return Shift(weight * sum(added), prod(factors) ** weight)
