"""How fast a person's games against computers alone go."""

from engine.table.commands import Refusal
from features.world import World
from infra.accounts.people import Person
from infra.table_store.changes import SetFast
from infra.table_store.tables import Outcome


async def set_speed(
    world: World, person: Person, code: str, command_id: str | None = None, *, fast: bool
) -> Outcome:
    """Asked for at one table, it holds at all of the person's, and at those that they open later."""
    outcome = await world.tables.submit(code, person, SetFast(fast), command_id)
    if isinstance(outcome, Refusal):
        return outcome
    await world.profiles.change(person.id, fast=fast)
    # It adds no entry, and a board shows the switch.
    await world.boards.redraw(code)
    for other in await world.tables.running_for(person.id):
        if other.code != code:
            await world.tables.submit(other.code, person, SetFast(fast))
    return outcome
