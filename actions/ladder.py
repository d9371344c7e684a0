"""Play now, against the rivals of a person's step on the ladder."""

from collections.abc import Mapping

from actions.world import World
from engine.game import AnyGame, OptionValue
from engine.table.commands import AddComputer
from engine.table.ladder import LADDER, next_step
from infra.accounts.people import PersonId
from infra.table_store.origin import FromLadder


async def ladder_table(
    world: World, game: AnyGame, options: Mapping[str, OptionValue], person_id: PersonId
) -> tuple[FromLadder, list[AddComputer]]:
    """As many of the rivals as the options have seats for."""
    step = next_step((await world.profiles.get(person_id)).ladder.get(game.id, 0))
    rivals = LADDER[step - 1][: game.seats(game.read_options(options))[-1] - 1]
    return FromLadder(step), [AddComputer(rival.level, rival.look) for rival in rivals]
