"""A player whose only view is a board gets their full time from when it shows the turn, and can reach us."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from engine.table.clock import CHAT_GRACE, MINUTE, SECOND
from engine.table.facts import Millis
from engine.table.state import Table
from infra.chat.boards import Boards, Drawn
from infra.chat.places import Private
from infra.clock import now_ms
from infra.redis.store import Store
from infra.table_store.presence import Presence
from infra.table_store.stored_table import StoredTable

MOST_ADDED = 10 * MINUTE
"""To one turn, for a board that is late or a Telegram that is down. The others must not wait for ever."""
MOST_FAILURES = 12
"""A board that Telegram has refused this often is given up."""
_ASK_AGAIN = 2 * SECOND


class Reprieve(Struct, frozen=True):
    """The turn does not run out yet."""

    until: Millis
    is_deadline: bool
    """Else it is only when to look again."""


def full_time_from(moment: Millis, table: Table) -> Millis:
    """The deadline for somebody who first sees the turn at this moment. A chat's grace is for just that."""
    assert table.deadline is not None
    late = moment - table.turn_began - (CHAT_GRACE if table.terms.time_for_lag else 0)
    return table.deadline + min(max(0, late), MOST_ADDED)


class FairClock:
    def __init__(self, store: Store, boards: Boards, presence: Presence) -> None:
        self._store = store
        self._boards = boards
        self._presence = presence
        self._back_key = store.keys.named("telegram_back_at")
        self.may_miss_taps: Callable[[str], Awaitable[bool]] = _never
        """For a table. Only the bot knows whether Telegram is down or behind, so it puts its answer here."""

    async def note_telegram_is_back(self) -> None:
        await self._store.redis.set(self._back_key, now_ms(), px=MOST_ADDED)

    async def note_telegram_is_down(self) -> None:
        """It may be back before we ask again, and another process may be the one that asks."""
        await self._store.redis.set(self._back_key, now_ms() + _ASK_AGAIN, px=MOST_ADDED)

    async def reprieve(self, stored: StoredTable) -> Reprieve | None:
        """Asked when the turn's time is up."""
        table, now = stored.table, now_ms()
        assert table.deadline is not None
        if now >= table.deadline + MOST_ADDED or not (views := await self._views_of_the_awaited(stored)):
            return None
        shown = [
            [drawn.deadline_at(table) or 0 for drawn in view if drawn.shows_turn(table)] for view in views
        ]
        if not all(shown):
            # Whenever it is shown, more than half of a turn will be left.
            return Reprieve(now + (table.deadline - table.turn_began) // 2, is_deadline=False)
        if await self.may_miss_taps(stored.code):
            return Reprieve(now + _ASK_AGAIN, is_deadline=False)
        back_at = int(await self._store.text(self._back_key) or 0)
        deadline = max(full_time_from(back_at, table), *map(min, shown))
        return Reprieve(deadline, is_deadline=True) if deadline > now else None

    async def _views_of_the_awaited(self, stored: StoredTable) -> list[list[Drawn]]:
        """For each who has boards, and is not at the Mini App."""
        if not (places := await self._boards.places(stored.code)):
            return []
        awaited = map(stored.person_at, stored.table.awaited_people)
        boards = [
            (place, drawn)
            for place, drawn in zip(places, await self._boards.drawn_at(stored.code, places), strict=True)
            if not drawn.played_elsewhere and drawn.deletions < 2 and drawn.failures < MOST_FAILURES
        ]
        views = [
            [drawn for place, drawn in boards if not isinstance(place, Private) or place.chat_id == person.id]
            for person in await self._presence.absent(stored.code, filter(None, awaited))
        ]
        return [view for view in views if view]


async def _never(code: str) -> bool:
    return False
