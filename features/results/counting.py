"""Counting a finished game: between whom it counts, and its players' statistics and ratings."""

import asyncio
from collections.abc import Sequence
from functools import partial

import msgspec

from engine.game import Seat
from engine.table.clock import DAY
from engine.table.placing import Placing, placings, took_part
from features.results.career import Career, PastGame
from features.results.ratings import Shift, shifts
from features.results.store import Statistics
from features.world import World
from infra.accounts.people import FORGOTTEN, Person
from infra.clock import now_ms
from infra.redis.ledger import Marker
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromRetry
from infra.table_store.stored_table import StoredTable

FEWEST_RATED = 2
"""People. Computers are never rated, and beating them earns nothing."""

Results = Sequence[tuple[Person, Placing]]


async def add_to_statistics(world: World, ended: TableEnded) -> None:
    if not ended.has_result or isinstance(ended.stored.origin, FromRetry):
        return
    stored, results = ended.stored, results_at(ended.stored)
    table = stored.table
    assert table.ended_at is not None
    changes = await _shifts(world, ended, rated_at(stored))
    game = partial(PastGame, stored.code, table.game.id, table.ended_at, ended.kept_until, len(table.players))
    # All are seen to their end, so that none writes after the job has looked for deletions.
    outcomes = await asyncio.gather(
        *(
            world[Statistics].add(person.id, marker_of(ended), game(placing), changes.get(person))
            for _, person, placing in results
            if person != FORGOTTEN
        ),
        return_exceptions=True,
    )
    for failure in filter(None, outcomes):
        raise failure


def results_at(stored: StoredTable) -> list[tuple[Seat, Person, Placing]]:
    seats = enumerate(placings(stored.table))
    return [(seat, person, placing) for seat, placing in seats if (person := stored.person_at(seat))]


def rated_at(stored: StoredTable) -> Results:
    """Those between whom the game counts."""
    table = stored.table
    results = [(person, placing) for seat, person, placing in results_at(stored) if took_part(table, seat)]
    return results if table.terms.rated and len(results) >= FEWEST_RATED else []


def marker_of(ended: TableEnded) -> Marker:
    return Marker(ended.stored.code, ended.kept_until + DAY)


async def _shifts(world: World, ended: TableEnded, rated: Results) -> dict[Person, Shift]:
    """The first try's stand: a later one would see ratings that this very game has changed."""
    if not rated:
        return {}
    table, people = ended.stored.table, [person.id for person, _ in rated]
    assert table.ended_at is not None
    careers = await asyncio.gather(*map(world[Statistics].of, people))
    skills = [each.get(table.game.id, Career()).skill for each in careers]
    meetings = await world[Statistics].meetings(people, table.game.id, ended.stored.code, table.ended_at)
    worked_out = msgspec.json.encode(shifts(skills, [each.place for _, each in rated], meetings)).decode()
    key = world.store.keys.of_table("shifts", ended.stored.code)
    standing = await world.store.swap(key, None, worked_out, marker_of(ended).until - now_ms())
    return dict(
        zip((person for person, _ in rated), msgspec.json.decode(standing, type=list[Shift]), strict=True)
    )
