"""Going on from a finished step of the ladder, in a private chat."""

from engine.table.clock import SECOND
from engine.table.commands import Refusal
from features.bars.actions import bar_on
from features.ladder.steps import climb_ladder, ladder_step
from features.tables.boards import summon_board
from features.tables.opening import open_in_private
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Private
from infra.clock import now_ms
from infra.table_store.ending import TableEnded
from infra.table_store.stored_table import StoredTable

_ONE_TAP = 5 * SECOND


async def play_on(world: World, person: Person, finished: StoredTable, topic: int | None) -> Refusal | None:
    """At the step that is theirs. A game that they have running on that ladder comes back instead."""
    if finished.seat_of(person.id) is None:
        return Refusal("not_seated")
    if barred := await bar_on(world, person.id):
        return barred
    # Its job may not have run yet.
    ended, game_id = TableEnded(finished, now_ms()), finished.table.game.id
    await climb_ladder(world, ended)
    if not await world.store.is_first(world.store.keys.of_table("played_on", finished.code), _ONE_TAP):
        return None
    for stored in await world.tables.running_for(person.id):
        if ladder_step(stored) and stored.table.game.id == game_id:
            await summon_board(world, stored.code, Private(person.id, topic))
            return None
    outcome = await open_in_private(world, game_id, person, play_now=True, topic=topic)
    return outcome if isinstance(outcome, Refusal) else None
