"""What a table does by itself: computers, standing orders, clocks and closing."""

from typing import Any

from engine.game import Seat
from engine.table import facts as f
from engine.table.clock import (
    CHAT_GRACE,
    MINUTE,
    awaited_computers,
    closes_at,
    is_to_start,
    must_be_timed_anew,
    pause_ends_at,
    turn_allowance,
)
from engine.table.commands import Wake
from engine.table.decision import Decision
from engine.table.facts import Millis
from engine.table.lobby import deal_cards, fill_with_computers
from engine.table.notes import completions, note_of, ordered_move
from engine.table.playing import go_on_without
from engine.table.quick_hunts import hunts_quickly
from engine.table.state import QUICK_SEATS, Player, Table

MISSES_ALLOWED = 2
LEAST_AFTER_OUTAGE = MINUTE + CHAT_GRACE


def wake(decision: Decision, command: Wake) -> None:
    table = decision.table

    def is_due(moment: Millis | None) -> bool:
        return moment is not None and moment <= decision.now

    pause_is_over = table.pause is not None and is_due(table.pause.until)
    turn_met_outage = table.turn_began < command.outage_ended <= decision.now
    if is_to_start(table, decision.now):
        _start_public_table(decision)
    elif must_be_timed_anew(table, decision.now):
        decision.restart_clock()
    elif turn_met_outage and (pause_is_over or table.deadline is not None):
        decision.add(f.ClockRestarted(_time_after_outage(table, command, decision.now)))
    elif pause_is_over:
        decision.end_hosts_pause()
    elif table.status == "playing" and table.pause is None:
        if is_due(pause_ends_at(table, command.notes, command.time_scale)):
            _play_unattended_seats(decision, command)
        if decision.table.turn == table.turn and is_due(decision.table.deadline):
            if not command.holds_clock:
                _run_out_of_time(decision, command)
            elif command.new_deadline is not None and not is_due(command.new_deadline):
                decision.add(f.ClockRestarted(command.new_deadline - decision.now))
    if not decision.facts and is_due(closes_at(table)):
        decision.add(f.Closed(stopped=False))


def thinking_computers(table: Table) -> list[Seat]:
    """Those whose moves `Wake` must bring."""
    return [seat for seat in awaited_computers(table) if not _decides_at_table(table, seat)]


def _decides_at_table(table: Table, seat: Seat) -> bool:
    return table.terms.salt is not None or hunts_quickly(table, seat)


def _time_after_outage(table: Table, command: Wake, now: Millis) -> Millis | None:
    """The turn gets back what it lost, and time enough to find the table again. A short one gets it all."""
    whole = turn_allowance(table)
    lost = [
        ended - max(began, table.turn_began) for began, ended in command.outages if ended > table.turn_began
    ]
    is_known = any(ended == command.outage_ended for _, ended in command.outages)
    if whole is None or not is_known:
        return whole
    if table.pause is not None:
        left = table.pause.turn_left or 0
    else:
        left = (table.deadline or now) + sum(lost) - now
    return min(whole, max(left, LEAST_AFTER_OUTAGE))


def _start_public_table(decision: Decision) -> None:
    if decision.table.people:
        fill_with_computers(decision, QUICK_SEATS)
        deal_cards(decision)
    else:
        decision.add(f.Closed(stopped=False))


def _play_unattended_seats(decision: Decision, command: Wake) -> None:
    table = decision.table
    computers = awaited_computers(table)
    thought = command.computer_moves if command.turn == table.turn else {}
    for seat in table.to_move:
        if seat not in computers:
            move = ordered_move(table, seat, command.notes)
        else:
            move = decision.computers_move(seat) if _decides_at_table(table, seat) else thought.get(seat)
        if move is not None and move in table.game.legal(table.state, seat):
            decision.add_move(f.MovedFor(seat, move))


def _run_out_of_time(decision: Decision, command: Wake) -> None:
    replaced = None
    for seat in decision.table.to_move:
        player = decision.table.players[seat]
        decision.add_move(f.ClockMoved(seat, _fallback(decision, seat, command)))
        gone = is_on_last_chance(player) or _never_came(decision.table, seat)
        if gone and not player.computer and decision.table.status == "playing":
            decision.add(f.Replaced(seat))
            replaced = seat
    if replaced is not None:
        go_on_without(decision, replaced)


def is_on_last_chance(player: Player) -> bool:
    """If their time runs out now, a computer takes their seat."""
    return player.was_away or player.missed + 1 >= MISSES_ALLOWED


def _never_came(table: Table, seat: Seat) -> bool:
    assert table.match is not None
    return table.terms.must_finish and seat not in table.match.chosen


def _fallback(decision: Decision, seat: Seat, command: Wake) -> Any:
    table = decision.table
    legal = table.game.legal(table.state, seat)
    draft = note_of(table, seat, command.notes).draft_for(table.turn)
    if draft and (kept := completions(draft, legal)):
        return decision.chance.choice(kept)
    return table.game.fallback(table.view(seat), legal, decision.chance)
