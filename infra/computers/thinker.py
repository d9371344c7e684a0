"""Where computer players think. `hard` does so in another process, and gives way to `normal` under load."""

import asyncio
import contextlib
import secrets
from typing import Any

import structlog

from engine.game import Level, Seat
from engine.suggestion import suggest
from engine.table.state import Table
from infra.computers.side_process import SideProcess
from infra.monitoring.errors import is_news, report, reporting
from infra.monitoring.metrics import HARD_FALLBACKS

log = structlog.get_logger(__name__)

THINKING_SECONDS = 0.15
"""What `hard` always takes at a table, so that its speed tells nothing of its cards."""
HINT_SECONDS = 3
MOST_WAITING = 24


class Thinker:
    def __init__(self) -> None:
        self._process = SideProcess(niceness=10)
        self._waiting = 0

    async def moves(self, table: Table, seats: list[Seat]) -> dict[Seat, Any]:
        moves = await asyncio.gather(*(self._move(table, seat) for seat in seats))
        return dict(zip(seats, moves, strict=True))

    async def hint(self, table: Table, seat: Seat, seed: str) -> Any:
        return await self._hard(table, seat, seed, HINT_SECONDS) or _in_place_of_hard(table, seat, seed)

    def close(self) -> None:
        self._process.close()

    async def _move(self, table: Table, seat: Seat) -> Any:
        level, seed = table.players[seat].level, secrets.token_hex(16)
        if level != "hard":
            return _quick(table, seat, level, seed)
        move, _ = await asyncio.gather(
            self._hard(table, seat, seed, THINKING_SECONDS), asyncio.sleep(THINKING_SECONDS)
        )
        return move or _in_place_of_hard(table, seat, seed)

    async def _hard(self, table: Table, seat: Seat, seed: str, seconds: float) -> Any | None:
        """None if no answer can be had in time."""
        if self._waiting >= MOST_WAITING:
            return None
        self._waiting += 1
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    return await self._process.run(suggest, table.game.id, table.sight(seat), "hard", seed)
        except Exception as error:
            report("A computer player failed", error)
        finally:
            self._waiting -= 1
        return None


def _in_place_of_hard(table: Table, seat: Seat, seed: str) -> Any:
    HARD_FALLBACKS.inc()
    if is_news("hard is behind"):
        log.warning("`hard` is behind, so `normal` moves for it")
    return _quick(table, seat, "normal", seed)


def _quick(table: Table, seat: Seat, level: Level, seed: str) -> Any:
    """The lower levels take less than sending the question to another process would."""
    sight = table.sight(seat)
    with reporting("A computer player failed"):
        if (move := suggest(table.game.id, sight, level, seed)) not in sight.legal:
            raise ValueError(f"`{level}` chose a move that is not legal")
        return move
    return table.game.fallback(sight.view, sight.legal, secrets.SystemRandom())
