"""Which game first took a person to the top of a ladder, so that only that one is celebrated."""

from engine.table.ladder import LADDER
from engine.table.placing import placings
from infra.accounts.people import FORGOTTEN, PersonId
from infra.accounts.profiles import Profiles
from infra.table_store.origin import FromLadder
from infra.table_store.stored_table import StoredTable


def ladder_step(stored: StoredTable) -> int | None:
    """That which is at stake. With a friend in a rival's seat, none is."""
    origin = stored.origin
    return origin.step if isinstance(origin, FromLadder) and len(stored.table.people) == 1 else None


async def first_at_top(profiles: Profiles, stored: StoredTable) -> PersonId | None:
    """Whom this game took there. The answer is the same before it has been counted, and after."""
    if ladder_step(stored) != len(LADDER) or stored.table.status != "over":
        return None
    game_id = stored.table.game.id
    for seat, placing in enumerate(placings(stored.table)):
        if placing.won and (person := stored.person_at(seat)) and person != FORGOTTEN:
            profile = await profiles.get(person.id)
            if profile.ladder.get(game_id, 0) < len(LADDER) or profile.ladder_top.get(game_id) == stored.code:
                return person.id
    return None
