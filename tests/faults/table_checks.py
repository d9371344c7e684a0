"""What must hold at a finished table: its moves, its result, its clocks and its frames."""

from itertools import accumulate

from engine.records import BadRecord
from tests.faults.truth import Truth, plain

TABLE_EVENTS = ("timed_out", "computer_took_over", "came_back", "person_took_over")
SECRET_CHOICES = ("chose", "decided")


class TableChecks:
    def __init__(self, stage, sitting):
        self._stage, self._sitting = stage, sitting
        self._events = sitting.witness.events
        self._game_events = [0, *accumulate(event["type"] not in TABLE_EVENTS for event in self._events)]
        """For each number of events, how many of them are the game's own."""

    def run(self):
        """Gives the truth, if the record has one."""
        try:
            self._truth = Truth(self._sitting.record)
        except BadRecord as error:
            return self._found("bad record", error)
        told = [event for event in self._events if event["type"] not in TABLE_EVENTS]
        if told != plain(self._truth.events) or any(p.events != self._events for p in self._sitting.sockets):
            return self._found("wrong result", "the events that were shown are not those of the record")
        if any(event["type"] in SECRET_CHOICES and event.keys() != {"type", "seat"} for event in told):
            self._found("leak", "an event tells more of a secret choice than who made it")
        timeouts = self._check_timers()
        for player in self._sitting.players:
            self._check_moves(player, timeouts)
        for player in self._sitting.sockets:
            self._check_frames(player)
        self._stage.checked["tables"] += 1
        return self._truth

    def _check_moves(self, player, timeouts):
        seat, turns = self._sitting.seat_of(player.user), set()
        for turn, move in player.acknowledged:
            self._stage.checked["moves"] += 1
            recorded = self._truth.choices.get((turn, seat))
            if recorded is None or recorded.move != move or (turn, seat) in timeouts:
                self._found("lost move", f"seat {seat}'s {move} of turn {turn} is not in the record")
            if turn in turns:
                self._found("repeated move", f"seat {seat} had two moves acknowledged in turn {turn}")
            turns.add(turn)
        for turn, late in timeouts:
            if late == seat and turn not in player.silent_turns:
                self._found("lost turn", f"seat {seat} kept trying, and yet turn {turn} ran out")

    def _check_timers(self):
        timeouts = set()
        frames = [frame for player in self._sitting.sockets for frame in player.frames]
        for index, event in enumerate(self._events):
            if event["type"] != "timed_out":
                continue
            self._stage.checked["timeouts"] += 1
            position = self._truth.after_events[self._game_events[index]]
            turn, seat = position.turn, event["seat"]
            if (turn, seat) in timeouts or position.seat != seat or position.is_forced:
                self._found("timer fired twice", f"seat {seat} in turn {turn}")
            timeouts.add((turn, seat))
            # Snapshots may skip, so these are bounds: it was due no earlier, and fired no later.
            due = max((table["deadline"] or 0 for table, _ in frames if table["turn"] == turn), default=0)
            later = [table for table, events in frames if events > index]
            fired = min(table["turn_began"] if table["turn"] > turn else table["now"] for table in later)
            if fired < due:
                self._found("timer fired early", f"turn {turn}, by {due - fired} ms")
            allowed = (self._sitting.turn_seconds or 60) * 1000
            for began, ended in self._stage.outages:
                if began < due and fired < ended + allowed:
                    self._found("lost turn", f"turn {turn} ran out {fired - ended} ms after an outage")
        deadlines = {(table["turn"], table["deadline"]) for table, _ in frames if table["deadline"]}
        self._stage.checked["clocks_given_back"] += len(deadlines) - len(dict(deadlines))
        return timeouts

    def _check_frames(self, player):
        truth, seat = self._truth, self._sitting.seat_of(player.user)
        if truth.result is None or player.table["result"] != plain(truth.result):
            self._found("wrong result", f"{player.table['result']} was shown; the record has {truth.result}")
        for table, events in player.frames:
            self._stage.checked["frames"] += 1
            may_know = {"view": None, "legal": [], "draft": {}, "revealed": None}
            if table["status"] != "lobby":
                position = truth.after_events[self._game_events[events]]
                may_know["view"] = plain(truth.view(position, seat))
                may_know["legal"] = [] if seat is None else plain(truth.game.legal(position.state, seat))
                may_know["you"] = seat
            if player.has_tapped:
                del may_know["draft"]
            if table["status"] == "over":
                may_know["revealed"] = {name: self._sitting.record[name] for name in ("salt", "deal")}
            if wrong := [name for name, value in may_know.items() if table[name] != value]:
                self._found("leak", f"{wrong} of version {table['version']} is not what seat {seat} may know")
                return

    def _found(self, kind, detail):
        self._stage.found(kind, self._sitting.code, detail)
