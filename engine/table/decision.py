"""The facts of one entry, gathered while a command is decided."""

from collections.abc import Mapping
from random import Random
from typing import Any

from engine.game import Seat
from engine.table import facts as f
from engine.table.clock import turn_allowance
from engine.table.facts import Entry, Fact, Member, Millis
from engine.table.fold import after
from engine.table.notes import Note
from engine.table.quick_hunts import computers_move, quick_move
from engine.table.state import Table


class Decision:
    """Each fact is folded in as it is added, so the next one is decided on the table as it then stands."""

    def __init__(self, table: Table, now: Millis, chance: Random, notes: Mapping[Member, Note] = {}) -> None:
        self.table = table
        self.now = now
        self.chance = chance
        self.notes = notes
        self.facts: list[Fact] = []
        self.errors: list[Exception] = []

    @property
    def entry(self) -> Entry:
        return Entry(self.now, tuple(self.facts))

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.table = after(self.table, fact, self.now)

    def add_move(self, fact: f.Moved | f.MovedFor | f.ClockMoved) -> None:
        was_last_to_answer = len(self.table.to_move) == 1
        self.add(fact)
        if was_last_to_answer:
            self.begin_turn()

    def begin_turn(self) -> None:
        """Make the moves that need no asking, then ask for a decision or end the game."""
        while unasked := self._forced_moves() or self._quick_moves():
            for fact in unasked:
                self.add(fact)
        if result := self.table.game.result(self.table.state):
            self.add(f.Ended(result.scores, result.winners))
        else:
            self.add(f.TurnBegan(turn_allowance(self.table)))

    def computers_move(self, seat: Seat) -> Any:
        """One that fails must not freeze the table, nor refuse the move of the person before it."""
        table = self.table
        try:
            return computers_move(table, seat)
        except Exception as error:
            self.errors.append(error)
            return table.game.fallback(table.view(seat), table.game.legal(table.state, seat), self.chance)

    def restart_clock(self) -> None:
        self.add(f.ClockRestarted(turn_allowance(self.table)))

    def end_hosts_pause(self) -> None:
        """The turn goes on with the time it had. A full clock would let a host stall for ever."""
        assert self.table.pause is not None
        self.add(f.ClockRestarted(self.table.pause.turn_left))

    def pause_if_deserted(self) -> None:
        if self.table.status == "playing" and all(player.computer for player in self.table.players):
            self.add(f.Paused(None))

    def _forced_moves(self) -> list[f.MovedFor]:
        """Those that everybody can see are forced."""
        table = self.table
        watchers_view = table.view(None)
        moves = ((seat, table.game.forced(watchers_view, seat)) for seat in table.to_move)
        return [f.MovedFor(seat, move) for seat, move in moves if move is not None]

    def _quick_moves(self) -> list[f.MovedFor]:
        if not self.table.quick_hunts:
            return []
        moves = (
            (seat, quick_move(self.table, seat, self.notes, self.computers_move))
            for seat in self.table.to_move
        )
        return [f.MovedFor(seat, move) for seat, move in moves if move is not None]
