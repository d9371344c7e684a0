"""Keeping apart two people of whom one has blocked the other, in the queue and at rematches."""

from engine.table.commands import Leave, Refusal
from features.strangers.store.blocks import Blocks
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.table_store.gates import Seating
from infra.table_store.origin import FromLink, FromQueue, Origin
from infra.table_store.stored_table import StoredTable


async def keep_apart(world: World, person_id: PersonId, table: Seating) -> Refusal | None:
    """At a rematch it is the blocker who stays away, since a refusal would tell the other."""
    if not _heeds_blocks(table.origin) or person_id in table.seated:
        return None
    if any(map(table.counts_on, await world[Blocks].of(person_id))):
        return Refusal("not_invited", "blocked")
    return Refusal("not_invited") if await world[Blocks].is_blocked_by_any(person_id, table.seated) else None


async def leave_shared_lobbies(world: World, person: Person, blocked: PersonId) -> None:
    def leave_if_shared(stored: StoredTable) -> Leave | Refusal:
        is_shared = _heeds_blocks(stored.origin) and Seating.at(stored).counts_on(blocked)
        return Leave() if is_shared and stored.table.status == "lobby" else Refusal("wrong_status")

    for stored in await world.tables.running_for(person.id):
        await world.tables.submit_built(stored.code, person, leave_if_shared)


def _heeds_blocks(origin: Origin) -> bool:
    return isinstance(origin, FromQueue) or (isinstance(origin, FromLink) and origin.series is not None)
