"""Making friends of those who have finished a game together."""

import asyncio
from functools import partial

from engine.table.placing import took_part
from features.events import Renamed
from features.friends.friend import SharedGame, outcome_of
from features.friends.store.friendships import Friendships
from features.results.counting import marker_of, results_at
from features.strangers.actions import is_among_strangers
from features.world import World
from infra.accounts.data_index import TABLES
from infra.accounts.people import FORGOTTEN, PersonId
from infra.redis.jobs import Job
from infra.redis.lanes import SLOW, JobKind
from infra.table_store.ending import TableEnded

LOOK_BACK = JobKind("look_back", SLOW)
"""At the table with which somebody's earlier games end. Its subject is their member number there."""
AT_ONCE = 20
"""Of their latest tables, which are counted before the first list is shown."""


async def count_game(world: World, ended: TableEnded) -> None:
    stored, table = ended.stored, ended.stored.table
    if not ended.has_result or len(table.people) < 2 or await is_among_strangers(world, stored):
        return
    assert table.ended_at is not None
    game = partial(SharedGame, stored.code, table.game.id, table.ended_at, ended.kept_until)
    results = [
        (person, placing)
        for seat, person, placing in results_at(stored)
        if person != FORGOTTEN and took_part(table, seat)
    ]
    for person, own in results:
        if games := {other.id: game(outcome_of(own, theirs)) for other, theirs in results if other != person}:
            await world[Friendships].add(marker_of(ended), person, games)


async def rename(world: World, renamed: Renamed) -> None:
    await world[Friendships].rename(renamed.person)


async def look_back(world: World, person_id: PersonId) -> None:
    """Once, games that ended before friends were kept fill the list. A job counts all but the latest."""
    if await world[Friendships].has_looked_back(person_id):
        return
    # Somebody of whom we keep nothing stays so.
    if not (codes := await world.data_index.noted(person_id, TABLES)):
        return
    await asyncio.gather(*(_count_earlier(world, code) for code in codes[-AT_ONCE:]))
    for code in reversed(codes if len(codes) > AT_ONCE else ()):
        stored = await world.tables.get_if_readable(code)
        if stored is not None and (member := stored.member_of(person_id)) is not None:
            await world.jobs.schedule(LOOK_BACK, code, member)
            break
    await world[Friendships].note_looked_back(person_id)


async def look_further_back(world: World, job: Job) -> None:
    if (stored := await world.tables.get(job.code)) is not None:
        for code in await world.data_index.noted(stored.aside.people[int(job.subject)].id, TABLES):
            await _count_earlier(world, code)


async def _count_earlier(world: World, code: str) -> None:
    if (stored := await world.tables.get_if_readable(code)) and stored.table.status == "over":
        await world.settler.tell(stored, "friends")
