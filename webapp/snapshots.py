"""The one exit for a table's state to a socket: what this person may see of it."""

from collections.abc import Sequence
from typing import Any

from engine.game import Seat
from engine.table.clock import HOST_PATIENCE, seats_kept_until, starts_at
from engine.table.facts import Millis
from engine.table.lobby import most_seats
from engine.table.notes import Note, note_of, plan_of, plannable
from engine.table.placing import placings
from engine.table.playing import can_skip, stop_votes_needed
from engine.table.record import rematch_offer
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable
from locales.telling import player_names
from locales.words import Words
from webapp.messages import KeptSeats, Paused, Player, Revealed, SeriesScore, Snapshot


class Viewer:
    """One person who follows a table. Each snapshot holds the events since their last."""

    def __init__(self, person_id: PersonId, words: Words) -> None:
        self._person_id = person_id
        self._words = words
        self._events_seen = 0
        self._seating: tuple[object, object] = None, None
        self._players: list[Player] = []
        self._seat: Seat | None = None

    def snapshot(self, stored: StoredTable, now: Millis) -> Snapshot:
        table = stored.table
        # Naming the players is costly, and few moves change them.
        if (seating := (table.players, stored.aside.people)) != self._seating:
            self._seating, self._seat = seating, stored.seat_of(self._person_id)
            self._players = [
                Player(name, p.computer, p.look, p.away, p.level if p.computer else None)
                for name, p in zip(
                    player_names(table, stored.names, self._words, computers_in=stored.aside.language),
                    table.players,
                    strict=True,
                )
            ]
        events, self._events_seen = table.events[self._events_seen :], len(table.events)
        removed = self._seat is None and stored.member_of(self._person_id) in table.removed
        return _snapshot(stored, self._players, self._seat, events, now, removed=removed)


def _snapshot(
    stored: StoredTable,
    players: list[Player],
    you: Seat | None,
    events: Sequence[Any],
    now: Millis,
    *,
    removed: bool,
) -> Snapshot:
    table, match = stored.table, stored.table.match
    to_move = table.to_move
    note = Note() if you is None else note_of(table, you, stored.aside.notes)
    in_lobby = table.status == "lobby"
    view = None if match is None else table.view(you)
    kept_until = seats_kept_until(table) or 0
    return Snapshot(
        version=table.version,
        status=table.status,
        game=table.game.id,
        players=players,
        you=you,
        turn=table.turn,
        to_move=to_move,
        legal=table.game.legal(table.state, you) if you is not None and you in to_move else (),
        now=now,
        deadline=table.deadline,
        view=view,
        events=events,
        result=table.result,
        next=None if you is None else table.rematch,
        host=table.seat_of(table.host),
        options=table.options,
        turn_seconds=table.turn_seconds,
        min_seats=table.seat_range[0],
        max_seats=most_seats(table),
        turn_began=table.turn_began,
        starts_at=starts_at(table),
        anyone_starts_at=table.players[you].sat_at + HOST_PATIENCE
        if in_lobby and you is not None and table.has_host
        else None,
        paused=None if table.pause is None else Paused(table.pause.until),
        stop_votes=[seat for seat, player in enumerate(table.players) if player.member in table.stop_votes],
        hash=None if match is None else match.deal_hash,
        revealed=Revealed(match.salt, match.deal) if match and table.status == "over" else None,
        draft=note.draft_for(table.turn) if you in to_move else {},
        standing_order=note.standing_order,
        series=None if table.status == "playing" or stored.origin.series is None else _series_score(stored),
        rule_set=table.rule_set,
        quick_hunts=table.quick_hunts,
        leader=table.leader,
        plannable=() if you is None else plannable(table, you),
        plan=() if you is None else plan_of(table, you, stored.aside.notes),
        can_skip=you is not None and you not in to_move and can_skip(table),
        rematch_offer=rematch_offer(table),
        placings=None if table.result is None else placings(table),
        removed=removed,
        rematch_code=table.rematch,
        kept_seats=KeptSeats(len(table.kept_looks), kept_until) if now < kept_until else None,
        stop_votes_needed=stop_votes_needed(table) if table.stop_votes else None,
    )


def _series_score(stored: StoredTable) -> SeriesScore:
    series = stored.series
    return SeriesScore(series.games, stored.series_wins, series.computer_wins, stored.other_series_wins)
