"""What somebody can do who comes when the cards are dealt."""

from engine.table.commands import Refusal
from features.groups.store.listings import Listings
from features.groups.topics import group_of
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.table_store.onlookers import WaitForNext
from infra.table_store.tables import Accepted, Outcome


async def ask_for_next_game(
    world: World, person: Person, code: str, command_id: str | None = None, *, on: bool = True
) -> Outcome:
    """The rematch keeps a seat for them. A group also calls them to its next table, whichever that is."""
    outcome = await world.tables.submit(code, person, WaitForNext(on), command_id)
    if isinstance(outcome, Refusal):
        return outcome
    if group := await group_of(world, outcome.stored):
        if on:
            await world[Listings].wait_for_next_game(group, person, code)
        else:
            await world[Listings].stop_waiting(group, [person])
    return outcome


async def ask_to_be_called(world: World, group: Group, person: Person, code: str) -> Outcome | None:
    """As `ask_for_next_game`. Where no seat can be kept they are still called, and that gives None."""
    outcome = await ask_for_next_game(world, person, code)
    if isinstance(outcome, Accepted) or outcome.code == "barred":
        return outcome
    return None if await world[Listings].wait_for_next_game(group, person, code) else Refusal("rate_limited")
