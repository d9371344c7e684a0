"""Commands in mid-game: moves, leaving and coming back, pauses."""

import msgspec

from engine.game import Seat
from engine.table import facts as f
from engine.table.clock import HOST_PAUSE
from engine.table.commands import Play, Refusal
from engine.table.decision import Decision


def play(decision: Decision, seat: Seat, command: Play) -> Refusal | None:
    table = decision.table
    try:
        move = table.game.read_move(command.move)
    except msgspec.ValidationError as error:
        return Refusal("bad_message", str(error))
    if command.turn != table.turn:
        return Refusal("stale_turn")
    if table.pause is not None and table.pause.until is not None:
        return Refusal("paused")
    if seat not in table.to_move:
        return Refusal("not_your_turn")
    if move not in table.game.legal(table.state, seat):
        return Refusal("illegal_move", table.game.why_not(table.view(seat), move))
    come_back(decision, seat)
    decision.add_move(f.Moved(seat, move))
    return None


def come_back(decision: Decision, seat: Seat) -> None:
    table = decision.table
    if table.players[seat].away:
        decision.add(f.Returned(seat))
        if table.pause is not None and table.pause.until is None:
            decision.restart_clock()


def leave(decision: Decision, seat: Seat) -> None:
    if not decision.table.players[seat].away:
        decision.add(f.Replaced(seat))
        decision.pause_if_deserted()


def pause(decision: Decision) -> Refusal | None:
    table = decision.table
    if table.pause_used >= HOST_PAUSE:
        return Refusal("pause_used")
    if table.pause is None:
        decision.add(f.Paused(HOST_PAUSE - table.pause_used))
    return None


def resume(decision: Decision) -> None:
    if decision.table.pause is not None:
        decision.end_hosts_pause()
