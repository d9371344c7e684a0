"""What a game gives, and how the entrants stand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from engine.table.placing import SIXTHS, placings, sixths_for, whole_points
from engine.table.state import Table
from engine.tournament.state import Entrant, Round


class Standing(Struct, frozen=True):
    entrant: Entrant
    points: int
    strength: Fraction
    """The mean points of the rivals met, which breaks a tie."""
    place: int
    """From 1. Those who are equal in both share one."""


def points_at(table: Table) -> list[int]:
    return [whole_points(sixths) for sixths in sixths_at(table)]


def sixths_at(table: Table) -> list[int]:
    """By seat, at a finished table. Whoever left, or never moved, gets none."""
    assert table.match is not None
    results = placings(table)
    places = [result.place for result in results]
    return [
        sixths_for(seat, places) if seat in table.match.chosen and not result.left else 0
        for seat, result in enumerate(results)
    ]


def standings(entered: Iterable[Entrant], rounds: Sequence[Round]) -> list[Standing]:
    """Best first. Whoever has been drawn at a table stays in them."""
    sixths = Counter(dict.fromkeys(entered, 0))
    rivals: defaultdict[Entrant, list[Entrant]] = defaultdict(list)
    for meeting in (meeting for round in rounds for meeting in round):
        earned = meeting.sixths or [SIXTHS * points for points in meeting.points or ()]
        for index, entrant in enumerate(meeting.entrants):
            sixths[entrant] += earned[index] if earned else 0
            if meeting.points:
                rivals[entrant] += [other for other in meeting.entrants if other != entrant]
    points = {entrant: whole_points(total) for entrant, total in sixths.items()}

    def merit(entrant: Entrant) -> tuple[int, Fraction]:
        met = rivals[entrant]
        return points[entrant], Fraction(sum(points[rival] for rival in met), len(met) or 1)

    merits = {entrant: merit(entrant) for entrant in sorted(points)}
    places: dict[tuple[int, Fraction], int] = {}
    ranked = sorted(merits.items(), key=lambda each: each[1], reverse=True)
    return [
        Standing(entrant, *merit, places.setdefault(merit, index + 1))
        for index, (entrant, merit) in enumerate(ranked)
    ]


def champions(table: Sequence[Standing]) -> list[Entrant]:
    """Nobody is champion with no points."""
    return [each.entrant for each in table if each.place == 1 and each.points]
