"""Going back to a running table, in place of opening another of its kind."""

from collections.abc import Mapping, Sequence

from engine.game import AnyGame, Level, OptionValue
from features.world import World
from infra.accounts.people import PersonId
from infra.table_store.origin import Origin
from infra.table_store.stored_table import StoredTable


async def running_like(
    world: World,
    person_id: PersonId,
    game: AnyGame,
    options: Mapping[str, OptionValue],
    origin: Origin,
    rivals: Sequence[Level],
) -> StoredTable | None:
    """The person's game against just these computers. With none, their lobby that nobody has come to."""
    for stored in await world.tables.running_for(person_id):
        table = stored.table
        is_alike = (table.game.id, table.options, stored.origin) == (
            game.id,
            game.read_options(options),
            origin,
        )
        is_own = [player.away for player in table.people] == [False]
        computers = sorted(player.level for player in table.players if player.member is None)
        if is_alike and is_own and (computers if table.match else []) == sorted(rivals):
            return stored
    return None
