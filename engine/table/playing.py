"""Commands in mid-game: moves, leaving and coming back, votes to stop, skipping, pauses."""

from typing import Literal

import msgspec

from engine.game import Seat
from engine.table import facts as f
from engine.table.clock import HOST_PAUSE
from engine.table.commands import Play, Refusal
from engine.table.decision import Decision
from engine.table.state import Table

Leaving = Literal["no_change", "played_out", "paused", "replaced"]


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
    if table.terms.salt is not None:
        # Computers always choose first, or what they see would depend on how quick the person was.
        for other in table.to_move:
            if table.players[other].member is None:
                decision.add_move(f.MovedFor(other, decision.computers_move(other)))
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
        go_on_without(decision, seat)


def go_on_without(decision: Decision, seat: Seat) -> None:
    """Somebody has gone. If they were the last, a game that they could still play waits for them."""
    table = decision.table
    if not table.in_control and (table.is_out(seat) or table.terms.must_finish):
        _play_out(decision)
    else:
        decision.pause_if_deserted()


def if_leaving(table: Table, seat: Seat) -> Leaving:
    """What `leave` would come to, so that a person can be told first."""
    if table.is_out(seat):
        return "no_change"
    if any(not player.computer for other, player in enumerate(table.players) if other != seat):
        return "replaced"
    return "played_out" if table.terms.must_finish else "paused"


def stop_votes_needed(table: Table) -> int:
    """Most of the people who are still playing, or are out and have voted."""
    return len({player.member for player in table.in_control} | table.stop_votes) // 2 + 1


def vote_to_stop(decision: Decision, seat: Seat, *, withdraw: bool) -> None:
    member = decision.table.players[seat].member
    assert member is not None
    if (member in decision.table.stop_votes) == withdraw:
        decision.add(f.StopAsked(member, withdraw))


def count_votes(decision: Decision) -> None:
    """After any change: fewer are needed once somebody has left or is out."""
    table = decision.table
    if table.stop_votes and table.status == "playing" and len(table.stop_votes) >= stop_votes_needed(table):
        decision.add(f.Closed(stopped=True))


def can_skip(table: Table) -> bool:
    """Every person is out. A stand-in's seat is still its owner's, who may come back to play it."""
    if table.status != "playing" or table.game.is_out is None:
        return False
    seats = [seat for seat, player in enumerate(table.players) if player.member is not None]
    return not any(seat in seats for seat in table.to_move) and all(map(table.is_out, seats))


def skip(decision: Decision) -> Refusal | None:
    if not can_skip(decision.table):
        return Refusal("still_playing")
    _play_out(decision)
    return None


def _play_out(decision: Decision) -> None:
    while to_move := decision.table.to_move:
        decision.add_move(f.MovedFor(to_move[0], decision.computers_move(to_move[0])))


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
