"""Ratings, by OpenSkill's Plackett-Luce model."""

from collections.abc import Sequence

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
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        Shift(after.mu - before.mu, after.sigma / before.sigma)
        for before, [after] in zip(skills, rated, strict=True)
    ]
