"""Nobody loses a turn or a seat that they could not have known of.

Whoever is not at the Mini App gets their full time from when a board shows them the turn, or, if they have
no board, from when they were called; and only while their taps can reach us.
"""

from collections.abc import Iterable

from msgspec import Struct

from engine.table.clock import CHAT_GRACE, MINUTE, SECOND, is_from_wrong_clock, turn_allowance
from engine.table.facts import Millis
from engine.table.state import Table
from features.tables.store.calls import Calls
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Private
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable

MOST_ADDED = 10 * MINUTE
"""To one turn, while somebody else could play. They must not wait for ever."""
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
    return table.deadline + max(0, late)


async def owe_call(world: World, code: str, people: Iterable[Person]) -> None:
    """Said before a table begins if need be, and again at each try to call them."""
    await world[Calls].owe(code, people)


async def note_called(world: World, code: str, people: Iterable[Person]) -> None:
    await world[Calls].note_made(code, people)


async def drop_call(world: World, code: str, people: Iterable[Person]) -> None:
    """There is no way to call them, or no need."""
    await world[Calls].drop(code, people)


async def more_time_at(world: World, stored: StoredTable) -> MoreTime | None:
    """Asked when the turn's time is up."""
    table, now = stored.table, now_ms()
    assert table.deadline is not None
    if not (deadlines := await _deadlines_of_the_awaited(world, stored)):
        return None
    if now >= table.deadline + MOST_ADDED and await _others_could_play(world, stored):
        return None
    if None in deadlines:
        # Whenever they are told, more than half of a turn will be left.
        return MoreTime(now + (table.deadline - table.turn_began) // 2, is_deadline=False)
    if await world.telegram.may_miss_taps(stored.code):
        return MoreTime(now + ASK_AGAIN, is_deadline=False)
    fair = [full_time_from(await world.telegram.back_at(), table), *filter(None, deadlines)]
    whole_turn = max(table.deadline - table.turn_began, turn_allowance(table) or 0)
    deadline = max((each for each in fair if not is_from_wrong_clock(each - whole_turn, now)), default=now)
    return MoreTime(deadline, is_deadline=True) if deadline > now else None


async def _others_could_play(world: World, stored: StoredTable) -> bool:
    """While Telegram is down and nobody is at the Mini App, the wait costs nobody anything."""
    people = list(filter(None, map(stored.person_at, range(len(stored.table.players)))))
    if len(await world.presence.absent(stored.code, people)) < len(people):
        return True
    is_down = await world.telegram.may_miss_taps(stored.code)
    return not is_down and now_ms() >= await world.telegram.back_at() + MOST_ADDED


async def _deadlines_of_the_awaited(world: World, stored: StoredTable) -> list[Millis | None]:
    """For each who relies on a chat. None stands for one who is still to be told of the turn."""
    table, code = stored.table, stored.code
    absent = await world.presence.absent(code, filter(None, map(stored.person_at, table.awaited_people)))
    places = await world.boards.places(code) if absent else []
    boards = [
        (place, drawn)
        for place, drawn in zip(
            places, await world.boards.drawn_at(code, places) if places else [], strict=True
        )
        if not (drawn.played_elsewhere or drawn.is_unwanted or drawn.is_given_up)
    ]
    deadlines: list[Millis | None] = []
    for person, call in zip(absent, await world[Calls].to(code, absent), strict=True):
        own = [
            drawn for place, drawn in boards if not isinstance(place, Private) or place.chat_id == person.id
        ]
        if own:
            shown = (drawn.deadline_at(table) for drawn in own if drawn.shows_turn(table))
            deadlines.append(min(filter(None, shown), default=None))
        elif call.made_at is not None:
            deadlines.append(full_time_from(call.made_at, table))
        elif call.is_owed:
            deadlines.append(None)
    return deadlines
