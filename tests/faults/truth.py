"""What really happened at a table, worked out from its record, and what each reader may know of it."""

from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.cold.moves import Aim
from engine.games import GAMES
from engine.records import replay

UNKNOWN = -1


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@dataclass
class Position:
    state: Any
    turn: int
    events: int
    """How many of the game's events have happened."""
    seat: int | None = None
    move: Any = None
    """What was played here, and by whom."""
    is_forced: bool = False


class Truth:
    def __init__(self, record):
        """Raises `BadRecord`."""
        replayed = replay(record)
        self.game = game = GAMES[record["game"]]
        self.events, self.result = replayed.events, game.result(replayed.state)
        start = replay({**record, "moves": []})
        here = Position(start.state, 1, len(start.events))
        self.positions, forced = [here], []
        for seat, move in replayed.moves:
            here.seat, here.move, here.is_forced = seat, plain(move), bool(forced)
            ends_turn = not forced and len(game.to_move(here.state)) == 1
            state, events = game.advance(here.state, seat, move)
            forced = forced[1:]
            if not forced and (ends_turn or here.is_forced):
                view = game.view(state, None)
                forced = [each for each in game.to_move(state) if game.forced(view, each) is not None]
            here = Position(state, here.turn + ends_turn, here.events + len(events))
            self.positions.append(here)
        self.after_events = {position.events: position for position in self.positions}
        self.choices = {(p.turn, p.seat): p for p in self.positions[:-1] if not p.is_forced}

    def in_turns(self, first, last):
        return [position for position in self.positions if first <= position.turn <= last]

    def view(self, position, reader):
        """The view of a state from which all that the reader may not know was wiped.

        So the engine's own view is not trusted: one that lets a secret through differs from this.
        """
        wipe = _wipe_tails if self.game.id == "tails" else _wipe_cold
        return self.game.view(wipe(position.state, reader), reader)


def _wipe_tails(state, reader):
    def wiped(player):
        choice = None if player.guard_choice is None else UNKNOWN
        return replace(player, hand=(UNKNOWN,) * len(player.hand), guard_choice=choice)

    return replace(
        state,
        players=tuple(p if seat == reader else wiped(p) for seat, p in enumerate(state.players)),
        deal=replace(state.deal, iguana=state.deal.iguana[: state.round], trickster=()),
        hunt=replace(state.hunt, trickster_deck=()),
    )


def _wipe_cold(state, reader):
    def wiped(player):
        aim = player.aim and Aim("unknown", UNKNOWN if state.phase == "aim" else player.aim.target)
        return replace(player, attacks=UNKNOWN, blanks=UNKNOWN, aim=aim, stance=player.stance and "unknown")

    return replace(
        state,
        players=tuple(p if seat == reader else wiped(p) for seat, p in enumerate(state.players)),
        deal=replace(state.deal, points=()),
    )
