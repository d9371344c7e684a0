"""A player whose only view is a board gets their full time from when it shows the turn, and can reach us."""

from msgspec import Struct

from engine.table.clock import CHAT_GRACE, MINUTE, SECOND
from engine.table.facts import Millis
from engine.table.state import Table
from features.world import World
from infra.chat.boards import DrawnBoard
from infra.chat.places import Private
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable

MOST_ADDED = 10 * MINUTE
"""To one turn, for a board that is late or a Telegram that is down. The others must not wait for ever."""
ASK_AGAIN = 2 * SECOND


class MoreTime(Struct, frozen=True):
    """The turn does not run out yet."""

    until: Millis
    is_deadline: bool
    """Else it is only when to look again."""


def full_time_from(moment: Millis, table: Table) -> Millis:
    """The deadline for somebody who first sees the turn at this moment. A chat's grace is for just that."""
    assert table.deadline is not None
    late = moment - table.turn_began - (CHAT_GRACE if table.terms.time_for_lag else 0)
    return table.deadline + min(max(0, late), MOST_ADDED)


async def more_time_at(world: World, stored: StoredTable) -> MoreTime | None:
    """Asked when the turn's time is up."""
    table, now = stored.table, now_ms()
    assert table.deadline is not None
    if now >= table.deadline + MOST_ADDED or not (views := await _views_of_the_awaited(world, stored)):
        return None
    shown = [[drawn.deadline_at(table) or 0 for drawn in view if drawn.shows_turn(table)] for view in views]
    if not all(shown):
        # Whenever it is shown, more than half of a turn will be left.
        return MoreTime(now + (table.deadline - table.turn_began) // 2, is_deadline=False)
    if await world.telegram.may_miss_taps(stored.code):
        return MoreTime(now + ASK_AGAIN, is_deadline=False)
    deadline = max(full_time_from(await world.telegram.back_at(), table), *map(min, shown))
    return MoreTime(deadline, is_deadline=True) if deadline > now else None


async def _views_of_the_awaited(world: World, stored: StoredTable) -> list[list[DrawnBoard]]:
    """For each who has boards, and is not at the Mini App."""
    if not (places := await world.boards.places(stored.code)):
        return []
    awaited = map(stored.person_at, stored.table.awaited_people)
    boards = [
        (place, drawn)
        for place, drawn in zip(places, await world.boards.drawn_at(stored.code, places), strict=True)
        if not (drawn.played_elsewhere or drawn.is_unwanted or drawn.is_given_up)
    ]
    views = [
        [drawn for place, drawn in boards if not isinstance(place, Private) or place.chat_id == person.id]
        for person in await world.presence.absent(stored.code, filter(None, awaited))
    ]
    return [view for view in views if view]
