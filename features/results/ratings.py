"""Ratings, by OpenSkill. A game counts as the mean of a duel with each rival.

The library's own models for several players can give a worse place more, or equal places different amounts.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean, geometric_mean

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


def shifts(skills: Sequence[Skill], places: Sequence[int]) -> list[Shift]:
    return [
        _mean(
            _duel(skill, rival, places[own], places[other])
            for other, rival in enumerate(skills)
            if other != own
        )
        for own, skill in enumerate(skills)
    ]


def _duel(own: Skill, rival: Skill, place: int, rivals_place: int) -> Shift:
    if place == rivals_place:
        # The library moves both by the same amount, whoever was expected to win.
        return _mean([_duel(own, rival, 1, 2), _duel(own, rival, 2, 1)])
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (own, rival)]
    [after], _ = _MODEL.rate(teams, ranks=[float(place), float(rivals_place)])
    return Shift(after.mu - own.mu, after.sigma / own.sigma)


def _mean(duels: Iterable[Shift]) -> Shift:
    added, factors = zip(*((each.mu_added, each.sigma_factor) for each in duels), strict=True)
    return Shift(fmean(added), geometric_mean(factors))
