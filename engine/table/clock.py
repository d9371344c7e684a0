"""How long things may take at a table, and when it next needs attention."""

from collections.abc import Mapping

from engine.game import Seat
from engine.table.facts import Look, Member, Millis
from engine.table.notes import Note, ordered_move
from engine.table.state import Table, is_full

SECOND: Millis = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

PACES = (20, 60, 300, 3600, 43200)
DEFAULT_PACE = 60
SLOW_PACE = 3600
TURN_SECONDS = range(5, 86401)

CHAT_GRACE = 3 * SECOND
COMPUTER_PAUSE = 1200
QUICK_COMPUTER_PAUSE = 800
FAST_COMPUTER_PAUSE = 80
HOST_PAUSE = 5 * MINUTE
HOST_PATIENCE = 90 * SECOND
PUBLIC_WAIT = 15 * SECOND
SEATS_KEPT = MINUTE
CLOCK_SKEW = 5 * SECOND
"""More than servers' clocks differ, or than a call is held up."""


def is_from_wrong_clock(noted_at: Millis, now: Millis) -> bool:
    """What was noted in the future was noted by a clock that has been set back since."""
    return noted_at > now + CLOCK_SKEW


def is_slow(table: Table) -> bool:
    return (table.turn_seconds or DEFAULT_PACE) >= SLOW_PACE


def turn_allowance(table: Table) -> Millis | None:
    """How long the turn that is being asked may last; None when there is no clock."""
    if table.turn_seconds is None and len(table.people) == 1:
        return None
    allowed = (table.turn_seconds or DEFAULT_PACE) * SECOND
    if table.game.round(table.state) == 1 and any(table.players[seat].newcomer for seat in table.to_move):
        allowed *= 2
    return allowed + (CHAT_GRACE if table.terms.time_for_lag else 0)


def starts_at(table: Table) -> Millis | None:
    """When a public lobby starts: when it is full, or else after the wait of whoever is still here."""
    if table.status != "lobby" or table.has_host:
        return None
    if is_full(table):
        return table.changed_at
    return min((player.sat_at for player in table.people), default=table.changed_at) + PUBLIC_WAIT


def is_to_start(table: Table, now: Millis) -> bool:
    """A public lobby's wait is over, or began by a clock that has been set back since."""
    moment = starts_at(table)
    return moment is not None and (moment <= now or is_from_wrong_clock(moment - PUBLIC_WAIT, now))


def seats_kept_until(table: Table) -> Millis | None:
    return table.opened_at + SEATS_KEPT if table.status == "lobby" and table.kept_looks else None


def looks_kept_at(table: Table, now: Millis) -> frozenset[Look]:
    are_kept = now < (seats_kept_until(table) or 0) and not is_from_wrong_clock(table.opened_at, now)
    return table.kept_looks if are_kept else frozenset()


def closes_at(table: Table) -> Millis | None:
    """When the table closes if nobody does anything; None while a clock keeps it going."""
    if table.status == "lobby":
        return table.changed_at + (15 * MINUTE if table.terms.brief_lobby else DAY)
    if table.pause is not None:
        return None if table.pause.until else table.pause.since + (WEEK if is_slow(table) else DAY)
    return table.changed_at + WEEK if table.status == "playing" and table.deadline is None else None


def runs_fast(table: Table, notes: Mapping[Member, Note]) -> bool:
    """Its one person has asked for that. With a second, it goes at the pace that all can follow."""
    members = [player.member for player in table.players if player.member is not None]
    return len(members) == 1 and members[0] in notes and notes[members[0]].fast


def pause_ends_at(table: Table, notes: Mapping[Member, Note], time_scale: float) -> Millis:
    """When computers and standing orders answer this turn. It never depends on what they hold."""
    pause = QUICK_COMPUTER_PAUSE if table.quick_hunts else COMPUTER_PAUSE
    if runs_fast(table, notes):
        pause = FAST_COMPUTER_PAUSE
    return table.turn_began + round(pause * time_scale)


def must_be_timed_anew(table: Table, now: Millis) -> bool:
    """Its turn, or its host's pause, began by a clock that has been set back since."""
    if table.pause is not None:
        return table.pause.until is not None and is_from_wrong_clock(table.pause.since, now)
    return table.status == "playing" and is_from_wrong_clock(table.turn_began, now)


def awaited_computers(table: Table) -> list[Seat]:
    return [] if table.pause else [seat for seat in table.to_move if table.players[seat].computer]


def wake_at(table: Table, notes: Mapping[Member, Note], time_scale: float = 1.0) -> Millis | None:
    """The next moment at which `Wake` has something to do."""
    moments = [table.deadline, starts_at(table), closes_at(table)]
    if table.pause is not None:
        moments.append(table.pause.until)
    elif awaited_computers(table) or (notes and any(ordered_move(table, s, notes) for s in table.to_move)):
        moments.append(pause_ends_at(table, notes, time_scale))
    return min((moment for moment in moments if moment is not None), default=None)
