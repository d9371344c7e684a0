"""Looking at one's own results."""

from features.results.career import Career
from features.results.store import Statistics
from features.world import World
from infra.accounts.people import PersonId


async def careers_of(world: World, person_id: PersonId) -> dict[str, Career]:
    """By game."""
    return await world[Statistics].of(person_id)
