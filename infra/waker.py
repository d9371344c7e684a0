"""The job that wakes a table: it lets the computers think, and sends the ordinary `Wake` command."""

from random import Random, SystemRandom
from typing import Any

from engine.game import Seat
from engine.table.clock import awaited_computers, pause_ends_at, wake_at
from engine.table.commands import Refusal, Wake
from engine.table.facts import Millis
from engine.table.state import Table
from infra.clock import now_ms
from infra.jobs import Job
from infra.stored_table import StoredTable
from infra.tables import Tables


class Waker:
    def __init__(self, tables: Tables, time_scale: float) -> None:
        self._tables = tables
        self._time_scale = time_scale

    async def __call__(self, job: Job) -> Millis | None:
        def wake(stored: StoredTable) -> Wake:
            table = stored.table
            moves = self._computer_moves(table)
            return Wake(stored.aside.notes, moves, table.turn, job.outage_ended, self._time_scale)

        outcome = await self._tables.submit_built(job.code, None, wake)
        if isinstance(outcome, Refusal):
            return None if outcome.code == "no_such_table" else now_ms()
        return wake_at(outcome.stored.table, outcome.stored.aside.notes, self._time_scale)

    def _computer_moves(self, table: Table) -> dict[Seat, Any]:
        if now_ms() < pause_ends_at(table, self._time_scale):
            return {}
        rng = Random(SystemRandom().getrandbits(128))
        return {
            seat: table.game.computer(table.sight(seat), table.players[seat].level, rng)
            for seat in awaited_computers(table)
        }
