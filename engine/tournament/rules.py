"""How a tournament changes. Each step gives the same tournament back when it has been taken already."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.seats import with_item
from engine.table.clock import DAY, HOUR, MINUTE, SECOND, TURN_SECONDS, is_from_wrong_clock
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.table.placing import whole_points
from engine.tournament.pairing import draw
from engine.tournament.state import ENTRANTS, FEWEST_TO_GO_ON, ROUNDS, ClosedBecause, Entrant, Tournament

BREAK = 30 * SECOND
REMINDER = 10 * MINUTE
"""Before a set time."""
FARTHEST_START = 30 * DAY
IDLE = DAY
"""A sign-up with no set time closes after this long."""
LATEST_NIGHT = 3 * HOUR
"""After its time. A weekly night that an outage has held for longer would call people out of bed."""


def start_fault(starts_at: Millis | None, now: Millis) -> Refusal | None:
    if starts_at is not None and starts_at <= now:
        return Refusal("bad_time", "past")
    if starts_at is not None and starts_at > now + FARTHEST_START:
        return Refusal("bad_time", "far")
    return None


def join(tournament: Tournament, entrant: Entrant) -> Tournament | Refusal:
    """Sign up, come late, or come back."""
    if entrant in tournament.entered:
        return tournament
    if not tournament.takes_entries:
        return Refusal("wrong_status", "last_round" if tournament.is_live else "tournament_over")
    if len(tournament.entered) >= ENTRANTS[-1]:
        return Refusal("table_full", "tournament")
    return replace(
        tournament,
        entered=(*tournament.entered, entrant),
        absent=_without(tournament.absent, {entrant}),
        host=entrant if tournament.host is None and not tournament.weekly else tournament.host,
    )


def leave(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Their points stand. A host who does not play is still the host."""
    if not tournament.is_live:
        return tournament
    entered, absent = _without(tournament.entered, {entrant}), _without(tournament.absent, {entrant})
    return replace(tournament, entered=entered, absent=absent)


def forget(tournament: Tournament, entrant: Entrant) -> Tournament:
    """They are gone for good, so the first of the others becomes host."""
    after = leave(tournament, entrant)
    return replace(after, host=next(iter(after.entered), None)) if after.host == entrant else after


def configure(
    tournament: Tournament, changes: Mapping[str, Any], now: Millis, by: Entrant | None = None
) -> Tournament | Refusal:
    """Before the start: its game, options, rounds, pace or time. A new time begins the wait anew."""
    if tournament.status != "open":
        return Refusal("wrong_status", "tournament_started" if tournament.is_live else "tournament_over")
    after = replace(tournament, **changes)
    if after.rounds not in ROUNDS or after.turn_seconds not in TURN_SECONDS:
        return Refusal("bad_message")
    if (after.game, after.starts_at) != (tournament.game, tournament.starts_at):
        after = replace(after, replanned_at=now, replanned_by=by)
    if after.starts_at == tournament.starts_at:
        return after
    return start_fault(after.starts_at, now) or replace(after, opened_at=now, reminded=False)


def start(tournament: Tournament, chance: Random) -> Tournament | Refusal:
    if tournament.status == "closed":
        return Refusal("wrong_status", "tournament_over")
    if tournament.status != "open":
        return tournament
    if tournament.people_needed:
        return Refusal("too_few_players", "tournament")
    return _drawn(tournament, chance)


def close(tournament: Tournament, because: ClosedBecause, now: Millis) -> Tournament:
    if not tournament.is_live:
        return tournament
    return replace(tournament, status="closed", closed_because=because, ended_at=now, next_round_at=None)


def mark_dealt(tournament: Tournament, round: int) -> Tournament:
    return replace(tournament, dealt=max(tournament.dealt, round))


def mark_one_table(tournament: Tournament) -> Tournament:
    return replace(tournament, has_one_table=True)


def count(
    tournament: Tournament,
    round: int,
    table: int,
    sixths: Mapping[Entrant, int],
    missing: Collection[Entrant],
) -> Tournament:
    """Whoever is not in `sixths` gets none. Those who were `missing` all through are left out from now on."""
    meetings = tournament.drawn[round - 1]
    if tournament.status != "playing" or (meeting := meetings[table]).points is not None:
        return tournament
    earned = tuple(sixths.get(entrant, 0) for entrant in meeting.entrants)
    counted = replace(meeting, points=tuple(map(whole_points, earned)), sixths=earned)
    return replace(
        tournament,
        drawn=with_item(tournament.drawn, round - 1, with_item(meetings, table, counted)),
        entered=_without(tournament.entered, missing),
        absent=(*tournament.absent, *(each for each in tournament.entered if each in missing)),
    )


def wake(tournament: Tournament, now: Millis, chance: Random, time_scale: float = 1.0) -> Tournament:
    """Take the next step, if it is due."""
    pause = round(BREAK * time_scale)
    tournament = _by_this_clock(tournament, now, pause)
    if (moment := wake_at(tournament)) is None or moment > now or is_being_dealt(tournament):
        return tournament
    if tournament.status == "open":
        if tournament.starts_at is None:
            return close(tournament, "idle", now)
        if now < tournament.starts_at:
            return replace(tournament, reminded=True)
        if tournament.weekly and now > tournament.starts_at + LATEST_NIGHT:
            return close(tournament, "missed", now)
        if not isinstance(started := start(tournament, chance), Refusal):
            return started
        fill_a_table = tournament.weekly and len(tournament.entered) >= FEWEST_TO_GO_ON
        return close(tournament, "one_table" if fill_a_table else "too_few", now)
    if tournament.next_round_at is None and tournament.takes_entries:
        return replace(tournament, next_round_at=now + pause)
    if tournament.takes_entries and not tournament.people_needed:
        return _drawn(tournament, chance)
    return replace(tournament, status="over", ended_at=now, next_round_at=None)


def wake_at(tournament: Tournament) -> Millis | None:
    """None while it waits for its tables, and once it has ended."""
    if tournament.status == "open":
        if tournament.starts_at is None:
            return tournament.opened_at + IDLE
        is_reminder_due = not tournament.reminded and tournament.starts_at - REMINDER > tournament.opened_at
        return tournament.starts_at - REMINDER * is_reminder_due
    if tournament.status != "playing":
        return None
    if is_being_dealt(tournament) or all(meeting.points is not None for meeting in tournament.meetings):
        return tournament.next_round_at or tournament.opened_at
    return None


def is_being_dealt(tournament: Tournament) -> bool:
    return tournament.status == "playing" and tournament.dealt < len(tournament.drawn)


def _by_this_clock(tournament: Tournament, now: Millis, pause: Millis) -> Tournament:
    """No round waits for a moment that was noted before the clock was set back."""
    if tournament.status != "playing":
        return tournament
    if is_from_wrong_clock(tournament.opened_at, now):
        tournament = replace(tournament, opened_at=now)
    if tournament.next_round_at is not None and is_from_wrong_clock(tournament.next_round_at - pause, now):
        tournament = replace(tournament, next_round_at=now + pause)
    return tournament


def _drawn(tournament: Tournament, chance: Random) -> Tournament:
    round = draw(tournament.entered, tournament.drawn, chance)
    return replace(tournament, status="playing", drawn=(*tournament.drawn, round), next_round_at=None)


def _without(entrants: tuple[Entrant, ...], gone: Collection[Entrant]) -> tuple[Entrant, ...]:
    return tuple(each for each in entrants if each not in gone)
