"""How far up each game's ladder a person is."""

from engine.table.placing import placings
from infra.accounts.ladder_top import first_at_top, ladder_step
from infra.accounts.people import FORGOTTEN
from infra.accounts.profiles import Profiles
from infra.table_store.ending import TableEnded


async def climb_ladder(profiles: Profiles, ended: TableEnded) -> None:
    """A step is won by winning its game."""
    stored = ended.stored
    if (step := ladder_step(stored)) is None or not ended.has_result:
        return
    game_id = stored.table.game.id
    for seat, placing in enumerate(placings(stored.table)):
        if placing.won and (person := stored.person_at(seat)) and person != FORGOTTEN:
            profile = await profiles.get(person.id)
            changes: dict[str, object] = {
                "ladder": {**profile.ladder, game_id: max(step, profile.ladder.get(game_id, 0))}
            }
            if await first_at_top(profiles, stored):
                changes["ladder_top"] = {**profile.ladder_top, game_id: stored.code}
            await profiles.change(person.id, **changes)
