"""Doing the tutorial in a private chat while a lobby fills."""

from features.people.actions import change_profile
from features.tables.boards import summon_board, watch_in_private
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Private
from infra.table_store.onlookers import SetLearning
from infra.table_store.stored_table import StoredTable


async def begin(world: World, person: Person, code: str) -> None:
    """Somebody who has no seat there may learn too, unseen."""
    await world.tables.submit(code, person, SetLearning(on=True))


async def complete(world: World, person: Person, game_id: str) -> None:
    await change_profile(world, person.id, learned=game_id)


async def is_awaited(world: World, person: Person, code: str) -> bool:
    """Their game began while they were learning."""
    stored = await world.tables.get(code)
    return stored is not None and stored.table.status == "playing" and was_learning(stored, person)


def was_learning(stored: StoredTable, person: Person) -> bool:
    return stored.member_of(person.id) in stored.aside.learning and stored.seat_of(person.id) is not None


async def call_back(world: World, person: Person, stored: StoredTable) -> None:
    """At the start. Whoever learns in the Mini App is brought back by the app."""
    if await world.presence.absent(stored.code, [person]):
        await summon_board(world, stored.code, Private(person.id))


async def return_to_table(world: World, person: Person, code: str, chat: Private) -> bool:
    """False if there is none to return to."""
    stored = await world.tables.get(code)
    if stored is None or not stored.table.is_live:
        return False
    await world.tables.submit(code, person, SetLearning(on=False))
    return await watch_in_private(world, person, code, chat.topic) is None
