"""Where computer players think: in this process, since sending a question to another costs more."""

import asyncio
import secrets
import time
from typing import Any

import structlog

from engine.game import Level, Seat
from engine.suggestion import suggest
from engine.table.state import Table
from infra.monitoring.errors import is_news, reporting
from infra.monitoring.metrics import HARD_FALLBACKS

log = structlog.get_logger(__name__)

THINKING_SECONDS = 0.02
"""What `hard` always takes at a table, so that its speed tells nothing of its cards."""
MOST_WAITING = 500
"""Choices within that time. In a greater burst, as after an outage, `normal` makes the rest sooner."""


class Thinker:
    def __init__(self) -> None:
        self._waiting = 0

    async def moves(self, table: Table, seats: list[Seat]) -> dict[Seat, Any]:
        ready_at = time.monotonic() + THINKING_SECONDS
        moves = {seat: self._move(table, seat, table.players[seat].level) for seat in seats}
        if hard := sum(table.players[seat].level == "hard" for seat in seats):
            self._waiting += hard
            try:
                await asyncio.sleep(ready_at - time.monotonic())
            finally:
                self._waiting -= hard
        return moves

    def _move(self, table: Table, seat: Seat, level: Level) -> Any:
        if level == "hard" and self._waiting >= MOST_WAITING:
            level = "normal"
            HARD_FALLBACKS.inc()
            if is_news("hard is behind"):
                log.warning("`hard` is behind, so `normal` moves for it")
        sight = table.sight(seat)
        with reporting("A computer player failed"):
            if (move := suggest(table.game.id, sight, level, secrets.token_hex(16))) not in sight.legal:
                raise ValueError(f"`{level}` chose a move that is not legal")
            return move
        return table.game.fallback(sight.view, sight.legal, secrets.SystemRandom())
