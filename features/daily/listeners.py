"""What the deal of the day makes of the news."""

from features.daily.store.groups import DailyGroups
from features.daily.store.scores import DailyScores
from features.events import Barred, FoundAbsent, JoinedGroup, LeftGroup, Renamed
from features.world import World
from infra.table_store.ending import TableEnded


async def count_score(world: World, ended: TableEnded) -> None:
    await world[DailyScores].add(ended.stored)
    await world[DailyGroups].add(ended)


async def rename_in_groups(world: World, renamed: Renamed) -> None:
    await world[DailyGroups].spread(renamed.person)


async def show_in_group(world: World, joined: JoinedGroup) -> None:
    await world[DailyGroups].note_joined(joined.person.id, await world.groups.league_of(joined.chat_id))
    await world[DailyGroups].spread(joined.person)


async def hide_in_group(world: World, left: LeftGroup | FoundAbsent) -> None:
    await world[DailyGroups].note_left(left.person.id, await world.groups.league_of(left.chat_id))


async def hide_barred(world: World, barred: Barred) -> None:
    await world[DailyGroups].note_barred(barred.person_id)
