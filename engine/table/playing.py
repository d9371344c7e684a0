"""Commands in mid-game: moves, leaving and coming back, skipping, pauses."""

import msgspec

from engine.game import Seat
from engine.table import facts as f
from engine.table.clock import HOST_PAUSE
from engine.table.commands import Play, Refusal
from engine.table.decision import Decision
from engine.table.quick_hunts import computers_move
from engine.table.state import Table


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


def can_skip(table: Table) -> bool:
    """Every person is out. A stand-in's seat is still its owner's, who may come back to play it."""
    if table.status != "playing":
        return False
    view = table.view(None)
    return all(table.game.is_out(view, seat) for seat, p in enumerate(table.players) if p.member is not None)


def skip(decision: Decision) -> Refusal | None:
    if not can_skip(decision.table):
        return Refusal("still_playing")
    while to_move := decision.table.to_move:
        decision.add_move(f.MovedFor(to_move[0], computers_move(decision.table, to_move[0])))
    return None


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
