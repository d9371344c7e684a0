"""Adding a table that has ended to the day's counts, and to the log."""

import structlog

from engine.table.clock import SECOND
from features.groups.topics import league_at
from features.status.endings import door_of, ending_of
from features.status.store import Counts
from features.world import World
from infra.accounts.people import FORGOTTEN
from infra.table_store.ending import TableEnded

log = structlog.get_logger(__name__)


async def count_table(world: World, ended: TableEnded) -> None:
    stored, table = ended.stored, ended.stored.table
    door, ending = door_of(stored), ending_of(stored)
    seated = map(stored.person_at, range(len(table.players))) if ended.has_result else ()
    people = [person.id for person in seated if person is not None and person != FORGOTTEN]
    league = await league_at(world, stored) if ended.has_result else None
    if await world[Counts].add(ended, door, ending, people, league):
        # Not its code, which leads to its replay and so to its people.
        log.info(
            "A game was played" if ended.has_result else "A table was abandoned",
            game=table.game.id,
            door=door,
            ending=ending,
            people=len(table.people),
            computers=len(table.players) - len(table.people),
            seconds=((table.ended_at or table.opened_at) - table.opened_at) // SECOND,
        )
