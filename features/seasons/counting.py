"""Adding a finished game to its group's lists."""

import asyncio

from features.events import Renamed
from features.groups.topics import league_at
from features.results.counting import marker_of, rated_at, results_at
from features.seasons.absences import list_if_back
from features.seasons.lists import Season, month_of
from features.seasons.store.leagues import Leagues
from features.seasons.store.news import SeasonNews
from features.seasons.store.seasons import Seasons
from features.world import World
from infra.table_store.ending import TableEnded


async def add_to_lists(world: World, ended: TableEnded) -> None:
    """To all time, and to the season of the month in which it ended, whenever it is counted."""
    stored = ended.stored
    if (
        not ended.has_result
        or not (rated := rated_at(stored))
        or (league := await league_at(world, stored)) is None
    ):
        return
    assert stored.table.ended_at is not None
    await world[Leagues].add(league, marker_of(ended), stored.table.ended_at, rated)
    season = Season(month_of(stored.table.ended_at), stored.table.game.id)
    await world[Seasons].add(league, season, marker_of(ended), stored.table.ended_at, rated)
    await asyncio.gather(*(list_if_back(world, league, person.id) for person, _ in rated))
    winners = {person.id: seat for seat, person, placing in results_at(stored) if placing.won}
    if places := await world[Seasons].places(league, season, list(winners)):
        await world[SeasonNews].note(ended, {winners[each]: place for each, place in places.items()})


async def rename_in_lists(world: World, renamed: Renamed) -> None:
    await world[Leagues].rename(renamed.person)
