"""Whoever leaves a group drops out of its lists, and has their rows again when they return."""

from features.events import FoundAbsent, JoinedGroup, LeftGroup
from features.groups.members import is_back
from features.seasons.store.leagues import Leagues
from features.seasons.store.seasons import Seasons
from features.world import World
from infra.accounts.people import PersonId
from infra.clock import now_ms


async def drop_from_lists(world: World, left: LeftGroup | FoundAbsent) -> None:
    """Somebody of whom we keep nothing stays so."""
    league = await world.groups.league_of(left.chat_id)
    if await world[Leagues].people(league, [left.person.id]):
        await world[Seasons].crown(league, now_ms())
        await world[Leagues].absent(league).add(left.person.id)


async def list_again(world: World, joined: JoinedGroup) -> None:
    await _list_again(world, await world.groups.league_of(joined.chat_id), joined.person.id)


async def list_if_back(world: World, league: int, person_id: PersonId | None) -> None:
    """For somebody who plays or asks there."""
    absent = world[Leagues].absent(league)
    if person_id is not None and await absent.has(person_id) and await is_back(world, league, person_id):
        await _list_again(world, league, person_id)


async def _list_again(world: World, league: int, person_id: PersonId) -> None:
    await world[Seasons].crown(league, now_ms())
    await world[Leagues].absent(league).remove(person_id)
