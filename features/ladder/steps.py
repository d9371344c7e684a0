"""The ladder's steps: the rivals at each, winning one, and the game that first reached the top."""

from collections.abc import Mapping

from engine.game import AnyGame, OptionValue
from engine.table.commands import AddComputer
from engine.table.ladder import LADDER, next_step
from engine.table.placing import placings
from features.world import World
from infra.accounts.people import FORGOTTEN, PersonId
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromLadder
from infra.table_store.stored_table import StoredTable


def ladder_step(stored: StoredTable) -> int | None:
    """That which is at stake. With a friend in a rival's seat, none is."""
    origin = stored.origin
    return origin.step if isinstance(origin, FromLadder) and len(stored.table.people) == 1 else None


async def first_at_top(world: World, stored: StoredTable) -> PersonId | None:
    """Whom this game took there. The answer is the same before it has been counted, and after."""
    if ladder_step(stored) != len(LADDER) or stored.table.status != "over":
        return None
    game_id = stored.table.game.id
    for seat, placing in enumerate(placings(stored.table)):
        if placing.won and (person := stored.person_at(seat)) and person != FORGOTTEN:
            profile = await world.profiles.get(person.id)
            if profile.ladder.get(game_id, 0) < len(LADDER) or profile.ladder_top.get(game_id) == stored.code:
                return person.id
    return None


async def climb_ladder(world: World, ended: TableEnded) -> None:
    """A step is won by winning its game."""
    stored = ended.stored
    if (step := ladder_step(stored)) is None or not ended.has_result:
        return
    game_id = stored.table.game.id
    for seat, placing in enumerate(placings(stored.table)):
        if placing.won and (person := stored.person_at(seat)) and person != FORGOTTEN:
            profile = await world.profiles.get(person.id)
            won = max(step, profile.ladder.get(game_id, 0))
            top = {game_id: stored.code} if await first_at_top(world, stored) else {}
            await world.profiles.change(
                person.id, ladder={**profile.ladder, game_id: won}, ladder_top=profile.ladder_top | top
            )


async def ladder_table(
    world: World, game: AnyGame, options: Mapping[str, OptionValue], person_id: PersonId
) -> tuple[FromLadder, list[AddComputer]]:
    """As many of the rivals as the options have seats for."""
    step = next_step((await world.profiles.get(person_id)).ladder.get(game.id, 0))
    rivals = LADDER[step - 1][: game.seats(game.read_options(options))[-1] - 1]
    return FromLadder(step), [AddComputer(rival.level, rival.look) for rival in rivals]
