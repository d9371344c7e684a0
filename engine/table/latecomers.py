"""Somebody who comes after the deal: whether they are let in, and which seat they may take over."""

from engine.game import Seat
from engine.table import facts as f
from engine.table.commands import Refusal, TakeOver
from engine.table.decision import Decision
from engine.table.facts import Member
from engine.table.state import Table


def keeps_out(table: Table, member: Member | None) -> Refusal | None:
    """Why this watcher may have no place, now or in the rematch."""
    if member in table.removed:
        return Refusal("removed")
    if table.seat_of(member) is not None:
        return Refusal("wrong_status", "seated")
    if not takes_latecomers(table):
        return Refusal("wrong_status", "no_latecomers")
    return None


def takes_latecomers(table: Table) -> bool:
    return table.terms.latecomers and table.terms.who_sits == "anybody"


def open_seats(table: Table) -> list[Seat]:
    """Those that were dealt to a computer and still have moves to make.

    A game that everybody has left waits for them: a latecomer would set their stand-ins playing.
    """
    is_deserted = table.pause is not None and table.pause.until is None
    if table.status != "playing" or is_deserted or not takes_latecomers(table):
        return []
    return [
        seat for seat, player in enumerate(table.players) if player.member is None and not table.is_out(seat)
    ]


def take_over(decision: Decision, member: Member, command: TakeOver) -> Refusal | None:
    table = decision.table
    if table.status != "playing":
        return Refusal("wrong_status")
    if table.seat_of(member) == command.seat:
        return None
    if refusal := keeps_out(table, member):
        return refusal
    if command.seat not in open_seats(table):
        return Refusal("no_such_player", "seat")
    decision.add(f.TookOver(member, command.seat, command.newcomer))
    # They need time to look at their cards, and a game of one person had no clock.
    if table.pause is None and (command.seat in table.to_move or table.deadline is None):
        decision.restart_clock()
    return None
