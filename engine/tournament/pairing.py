"""Who sits with whom: people near each other in the standings, who have met as little as can be."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise, permutations, product
from random import Random

from engine.tournament.standings import standings
from engine.tournament.state import Entrant, Meeting, Round

SEATS = 5
ONE_TABLE_UP_TO = 6
FARTHEST = 1
"""In tables, from the one that a person's place would give them."""


def table_sizes(people: int) -> list[int]:
    """As few tables as hold everybody, as even as can be, the larger first."""
    tables = 1 if people <= ONE_TABLE_UP_TO else -(-people // SEATS)
    size, larger = divmod(people, tables)
    return [size + (index < larger) for index in range(tables)]


def draw(entered: Sequence[Entrant], before: Sequence[Round], chance: Random) -> Round:
    """The top table first. Equals go by lot, so the whole first round does."""
    places = {each.entrant: each.place for each in standings(entered, before)}
    order = sorted(chance.sample(entered, len(entered)), key=places.__getitem__)
    edges = [0, *accumulate(table_sizes(len(order)))]
    tables = [order[start:end] for start, end in pairwise(edges)]
    _part_those_who_have_met(tables, _times_met(before))
    return tuple(Meeting(tuple(table)) for table in tables)


def _times_met(rounds: Sequence[Round]) -> Counter[tuple[Entrant, Entrant]]:
    return Counter(
        pair for round in rounds for meeting in round for pair in permutations(meeting.entrants, 2)
    )


def _part_those_who_have_met(tables: list[list[Entrant]], met: Counter[tuple[Entrant, Entrant]]) -> None:
    """Swap two people for as long as that saves a repeat. The nearest in the standings are tried first."""
    home = {entrant: index for index, table in enumerate(tables) for entrant in table}
    near = [(a, b) for a, b in combinations(range(len(tables)), 2) if b - a <= 2 * FARTHEST]

    def repeats(entrant: Entrant, table: list[Entrant], instead_of: Entrant) -> int:
        return sum(met[entrant, other] for other in table if other != instead_of)

    def swapped(a: int, b: int) -> bool:
        upper, lower = tables[a], tables[b]
        for down, up in product(reversed(upper), lower):
            if abs(home[down] - b) > FARTHEST or abs(home[up] - a) > FARTHEST:
                continue
            now = repeats(down, upper, down) + repeats(up, lower, up)
            if now and repeats(down, lower, up) + repeats(up, upper, down) < now:
                upper[upper.index(down)], lower[lower.index(up)] = up, down
                return True
        return False

    while sum(swapped(a, b) for a, b in near):
        pass
