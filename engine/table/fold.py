"""From a log to a table. The fold decides nothing: every choice is already in the facts."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.fairness import deal_hash
from engine.game import Result, Seat
from engine.games import GAMES
from engine.seats import with_item
from engine.table import facts as f
from engine.table.events import CameBack, ComputerTookOver, PersonTookOver, TimedOut
from engine.table.facts import Entry, Fact, Look, Millis
from engine.table.state import Match, Pause, Player, Table


def fold(entries: Iterable[Entry], table: Table | None = None) -> Table:
    """The table after `entries`, which are a whole log or follow `table`."""
    for entry in entries:
        for fact in entry.facts:
            table = opened(fact, entry.at) if table is None else after(table, fact, entry.at)
        if table is not None:
            table = next_version(table, entry.at)
    if table is None:
        raise ValueError("the log is empty")
    return table


def opened(fact: Fact, at: Millis) -> Table:
    if not isinstance(fact, f.Opened):
        raise ValueError("the log does not begin with the opening of a table")
    game = GAMES[fact.game]
    options, terms = game.read_options(fact.options), fact.terms
    return Table(
        game,
        fact,
        at,
        options,
        terms.turn_seconds,
        terms=terms,
        kept_looks=frozenset(map(Look, terms.kept_looks)),
    )


def next_version(table: Table, at: Millis) -> Table:
    return replace(table, version=table.version + 1, changed_at=at)


def after(table: Table, fact: Fact, at: Millis) -> Table:
    match fact:
        case f.Moved(seat, move):
            if table.players[seat].missed:
                table = _with_player(table, seat, missed=0)
            return _moved(table, seat, move, chosen=True)
        case f.MovedFor(seat, move):
            return _moved(table, seat, move, unattended=table.players[seat].away)
        case f.TurnBegan(allowed):
            host = table.seat_of(table.host)
            if host is not None and host not in table.to_move and table.is_out(host):
                table = _with_host(table)
            return replace(table, turn=table.turn + 1, turn_began=at, deadline=_deadline(at, allowed))
        case f.ClockMoved(seat, move):
            table = _with_player(table, seat, missed=table.players[seat].missed + 1)
            return _moved(_told(table, TimedOut(seat)), seat, move, unattended=True)
        case f.Replaced(seat):
            table = _with_player(table, seat, away=True, was_away=True, left_when_out=table.is_out(seat))
            votes = table.stop_votes - {table.players[seat].member}
            return _with_host(_told(replace(table, stop_votes=votes), ComputerTookOver(seat)))
        case f.Returned(seat):
            return _with_host(_told(_with_player(table, seat, away=False, missed=0), CameBack(seat)))
        case f.TookOver(member, seat, newcomer):
            table = _with_player(table, seat, member=member, sat_at=at, newcomer=newcomer, came_late=True)
            return _with_host(_told(table, PersonTookOver(seat)))
        case f.Paused(allowed):
            turn_left = None if table.deadline is None else max(0, table.deadline - at)
            pause = Pause(at, _deadline(at, allowed), turn_left)
            return replace(_unpaused(table, at), pause=pause, deadline=None)
        case f.ClockRestarted(allowed):
            return replace(_unpaused(table, at), turn_began=at, deadline=_deadline(at, allowed))
        case f.StopAsked(member, withdrawn):
            votes = table.stop_votes - {member} if withdrawn else table.stop_votes | {member}
            return replace(table, stop_votes=votes)
        case f.Ended(scores, winners):
            return replace(_ended(table, at), status="over", result=Result(scores, winners))
        case f.Closed(stopped):
            return replace(_ended(table, at), status="closed", stopped=stopped)
        case f.RematchOpened(code):
            return replace(table, rematch=code)
        case f.Started():
            return _started(table, fact)
    return _with_host(_in_lobby(table, fact, at))


def _in_lobby(table: Table, fact: Fact, at: Millis) -> Table:
    players = table.players
    match fact:
        case f.Configured():
            return replace(
                table,
                options=table.game.read_options(fact.options),
                configured=fact.options,
                turn_seconds=fact.turn_seconds,
                terms=replace(
                    table.terms,
                    turn_seconds=fact.turn_seconds,
                    quick_hunts=fact.quick_hunts,
                    latecomers=fact.latecomers,
                ),
                leader=fact.leader,
            )
        case f.Sat(member, look, newcomer):
            return _seated(table, Player(look, member, at, newcomer=newcomer))
        case f.ComputerSat(look, level):
            return _seated(table, Player(look, None, at, level))
        case f.StoodUp(look, removed):
            barred = {p.member for p in players if removed and p.look == look and p.member is not None}
            return replace(
                table,
                players=tuple(p for p in players if p.look != look),
                removed=table.removed | barred,
                leader=None if table.leader == look else table.leader,
            )
        case f.Readmitted(member):
            return replace(table, removed=table.removed - {member})
        case f.LookChanged(old, new):
            # A computer that had the new look gets the old one.
            swap = {old: new, new: old}
            return replace(
                table,
                players=tuple(replace(p, look=swap.get(p.look, p.look)) for p in players),
                leader=None if table.leader is None else swap.get(table.leader, table.leader),
            )
    raise ValueError(f"{type(fact).__name__} is out of place")


def _seated(table: Table, player: Player) -> Table:
    return replace(table, players=(*table.players, player), kept_looks=table.kept_looks - {player.look})


def _started(table: Table, fact: f.Started) -> Table:
    """From here on the table plays by the rules of its start, whatever they have become since."""
    game = table.game.at_revision(fact.rules)
    deal = msgspec.convert(fact.deal, game.deal_type)
    state, events = game.start(len(fact.seating), table.options, deal)
    by_look = {player.look: player for player in table.players}
    return replace(
        table,
        game=game,
        status="playing",
        players=tuple(by_look[look] for look in fact.seating),
        match=Match(deal, fact.salt, deal_hash(fact.salt, deal), fact.rules, state),
        events=events,
    )


def _moved(
    table: Table, seat: Seat, data: object, *, chosen: bool = False, unattended: bool = False
) -> Table:
    match = table.match
    assert match is not None
    # A fact that has just been decided holds the move itself; one from the log holds its data.
    move = data if isinstance(data, msgspec.Struct) else table.game.read_move(data)
    state, events = table.game.advance(match.state, seat, move)
    match = replace(
        match,
        state=state,
        moves=(*match.moves, (seat, move)),
        chosen=(*match.chosen, seat) if chosen else match.chosen,
        unattended=(*match.unattended, seat) if unattended else match.unattended,
    )
    return replace(table, match=match, events=table.events + events)


def _ended(table: Table, at: Millis) -> Table:
    return replace(table, ended_at=at, deadline=None, pause=None)


def _with_host(table: Table) -> Table:
    """The host stays while they are here and playing; then it is whoever of the others has sat longest."""
    present = table.in_control if table.has_host else []
    if any(player.member == table.host for player in present):
        return table
    return replace(table, host=min(present, key=lambda player: player.sat_at).member if present else None)


def _unpaused(table: Table, at: Millis) -> Table:
    if table.pause is None or table.pause.until is None:
        return replace(table, pause=None)
    return replace(table, pause=None, pause_used=table.pause_used + max(0, at - table.pause.since))


def _with_player(table: Table, seat: Seat, **changes: Any) -> Table:
    return replace(table, players=with_item(table.players, seat, replace(table.players[seat], **changes)))


def _told(table: Table, event: object) -> Table:
    return replace(table, events=(*table.events, event))


def _deadline(at: Millis, allowed: Millis | None) -> Millis | None:
    return None if allowed is None else at + allowed
