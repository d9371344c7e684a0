"""A table with its log and a clock that the test moves."""

from random import Random

import msgspec

from engine.table import commands as c
from engine.table.clock import awaited_computers, wake_at
from engine.table.decide import decide, open_table
from engine.table.facts import Entry, Opened
from engine.table.fold import fold

ANN, BOB, EVE, MAX = range(4)
SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE


class Room:
    def __init__(self, game="cold", people=3, computers=0, seed=0, options=None, terms=None, **opening):
        self.now, self.chance, self.notes = 1_000_000, Random(seed), {}
        opened = (
            Opened.on_terms(game, options or {}, terms) if terms else Opened(game, options or {}, **opening)
        )
        first = open_table(opened, ANN, [c.Join()], self.now, self.chance)
        self.table, self.log = first.table, [first.entry]
        for member in range(1, people):
            self.now += 1
            self.do(member, c.Join())
        for _ in range(computers):
            self.do(ANN, c.AddComputer())

    def ask(self, member, command):
        """The refusal's code, or None."""
        answer = decide(self.table, member, command, self.now, self.chance, self.notes)
        if isinstance(answer, c.Refusal):
            return answer.code
        self.table = answer.table
        self.log += [answer.entry] if answer.entry else []
        return None

    def do(self, member, command):
        assert self.ask(member, command) is None
        return self

    def start(self):
        return self.do(ANN, c.Start())

    def wait(self, millis):
        self.now += millis
        return self

    def seat(self, member):
        return self.table.seat_of(member)

    def player(self, member):
        return self.table.players[self.seat(member)]

    def legal(self, member):
        return self.table.game.legal(self.table.state, self.seat(member))

    def move(self, member, index=-1):
        return c.Play(self.table.turn, msgspec.to_builtins(self.legal(member)[index]))

    def play(self, *members, index=-1):
        for member in members:
            self.do(member, self.move(member, index))
        return self

    def last_move(self, member):
        return self.table.sight(self.seat(member)).own_moves[-1]

    @property
    def wakes_in(self):
        moment = wake_at(self.table, self.notes)
        return None if moment is None else moment - self.now

    @property
    def time_left(self):
        return None if self.table.deadline is None else self.table.deadline - self.now

    def wake(self, **fields):
        table = self.table
        moves = {
            seat: table.game.computer(table.sight(seat), "normal", self.chance)
            for seat in awaited_computers(table)
        }
        return self.do(None, c.Wake(self.notes, moves, table.turn, **fields))

    def wake_when_due(self):
        return self.wait(max(0, self.wakes_in)).wake()

    def finish(self):
        while self.table.status == "playing":
            awaited = [self.table.players[seat] for seat in self.table.to_move]
            if people := [player.member for player in awaited if not player.computer]:
                self.play(people[0], index=0)
            else:
                self.wake_when_due()
        return self

    def stored_table(self):
        return fold(msgspec.msgpack.decode(msgspec.msgpack.encode(entry), type=Entry) for entry in self.log)
