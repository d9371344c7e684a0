"""The one exit for a table's state to a socket: what this person may see of it."""

from msgspec.structs import replace

from engine.game import Seat
from engine.table.clock import HOST_PATIENCE, runs_fast, seats_kept_until, starts_at
from engine.table.facts import Member, Millis
from engine.table.latecomers import keeps_out, open_seats, takes_latecomers
from engine.table.notes import note_of, plan_of
from engine.table.placing import placings
from engine.table.playing import can_skip, if_leaving, stop_votes_needed
from engine.table.state import most_seats
from engine.table.waking import is_on_last_chance
from features.tables.actions import is_in_a_shared_chat
from infra.accounts.people import PersonId
from infra.table_store.onlookers import takes_waiting
from infra.table_store.origin import FromDailyDeal, FromLadder, FromRetry, FromTournament
from infra.table_store.stored_table import StoredTable
from locales.names import told_apart
from locales.telling import placing_text, player_names, rules_advice
from locales.words import Words
from webapp.messages import KeptSeats, Paused, Player, RemovedPerson, Revealed, SeriesScore, Snapshot


class Viewer:
    """One person who follows a table. Each snapshot holds the events since their last."""

    def __init__(self, person_id: PersonId, words: Words) -> None:
        self._person_id = person_id
        self._words = words
        self._events_seen = 0
        self._seating: tuple[object, ...] = ()
        self._players: list[Player] = []
        self._seat: Seat | None = None

    def snapshot(self, stored: StoredTable, now: Millis) -> Snapshot:
        table = stored.table
        # Naming the players is costly, and few moves change them.
        if (seating := (table.players, stored.aside.people, stored.aside.language)) != self._seating:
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
        seen = replace(_common.of(stored), players=self._players, events=events, now=now)
        if seen.kept_seats is not None and seen.kept_seats.until <= now:
            seen.kept_seats = None
        if self._seat is not None:
            _add_own(seen, stored, self._seat)
            if table.result is not None:
                seen.why_placed = placing_text(table, self._seat, self._words)
        else:
            seen.view = None if table.match is None else table.view(None)
            seen.can_skip = False
            _add_ways_in(seen, stored, stored.member_of(self._person_id))
        if table.status == "lobby":
            seen.rules_advice = rules_advice(table, self._words)
        if table.status == "lobby" and table.removed and self._seat is not None and self._seat == seen.host:
            seen.removed_people = [
                RemovedPerson(member, person.name or self._words("nameless-player"))
                for member, person in stored.removed.items()
            ]
        if stored.aside.waiting:
            seen.waiting = told_apart((person.name for person in stored.waiting), self._words)
        return seen


def _add_ways_in(seen: Snapshot, stored: StoredTable, member: Member | None) -> None:
    table = stored.table
    seen.removed = member in table.removed
    seen.moved_to = None if member is None else stored.aside.moved_to.get(member)
    seen.you_wait = member in stored.aside.waiting
    if keeps_out(table, member) is None:
        seen.open_seats, seen.may_wait = open_seats(table), takes_waiting(table)


def _add_own(seen: Snapshot, stored: StoredTable, you: Seat) -> None:
    table, notes = stored.table, stored.aside.notes
    seen.you, seen.next = you, table.rematch
    if table.match is not None:
        seen.view = table.view(you)
    elif table.status == "lobby" and table.has_host:
        seen.anyone_starts_at = table.players[you].sat_at + HOST_PATIENCE
    if you in seen.to_move:
        seen.legal = table.game.legal(table.state, you)
    if seen.quick_hunts and table.status == "playing":
        seen.plannable, seen.plan = table.game.plannable(seen.view), plan_of(table, you, notes)
    if table.status == "playing":
        seen.last_chance, seen.if_you_leave = is_on_last_chance(table.players[you]), if_leaving(table, you)
    if notes:
        note = note_of(table, you, notes)
        seen.standing_order, seen.fast = note.standing_order, runs_fast(table, notes)
        seen.draft = note.draft_for(table.turn) if you in seen.to_move else {}


class _Common:
    """What is the same for everybody. A table's sockets are served in a row, so only the latest is kept."""

    def __init__(self) -> None:
        self._latest: tuple[StoredTable, Snapshot] | None = None

    def of(self, stored: StoredTable) -> Snapshot:
        if self._latest is None or self._latest[0] is not stored:
            self._latest = stored, _without_a_viewer(stored)
        return self._latest[1]


_common = _Common()


def _without_a_viewer(stored: StoredTable) -> Snapshot:
    table, match = stored.table, stored.table.match
    kept, kept_until, origin = sorted(table.kept_looks), seats_kept_until(table), stored.origin
    return Snapshot(
        version=table.version,
        status=table.status,
        game=table.game.id,
        players=[],
        you=None,
        turn=table.turn,
        to_move=table.to_move,
        legal=(),
        now=0,
        deadline=table.deadline,
        view=None,
        events=(),
        result=table.result,
        next=None,
        host=table.seat_of(table.host),
        options=table.options,
        turn_seconds=table.turn_seconds,
        min_seats=table.seat_range[0],
        max_seats=most_seats(table),
        turn_began=table.turn_began,
        starts_at=starts_at(table),
        anyone_starts_at=None,
        paused=None if table.pause is None else Paused(table.pause.until),
        stop_votes=[seat for seat, player in enumerate(table.players) if player.member in table.stop_votes],
        hash=None if match is None else match.deal_hash,
        revealed=Revealed(match.salt, match.deal) if match and table.status == "over" else None,
        draft={},
        standing_order=False,
        series=None if table.status == "playing" or origin.series is None else _series_score(stored),
        rule_set=table.rule_set,
        quick_hunts=table.quick_hunts,
        nearest_rule_set=table.nearest_rule_set,
        quick_hunts_if_alone=table.status == "lobby" and table.quick_hunts_if_alone,
        leader=table.leader,
        can_skip=can_skip(table),
        placings=None if table.result is None else placings(table),
        rematch_code=table.rematch,
        kept_seats=None if kept_until is None else KeptSeats(len(kept), kept_until, kept),
        stop_votes_needed=stop_votes_needed(table) if table.stop_votes else None,
        latecomers=takes_latecomers(table),
        learning=stored.learners,
        in_shared_chat=is_in_a_shared_chat(stored),
        daily=origin.day.isoformat() if isinstance(origin, FromDailyDeal) else None,
        ladder_step=origin.step if isinstance(origin, FromLadder) else None,
        retry_of=origin.code if isinstance(origin, FromRetry) else None,
        tournament=origin.code if isinstance(origin, FromTournament) else None,
    )


def _series_score(stored: StoredTable) -> SeriesScore:
    series = stored.series
    return SeriesScore(series.games, stored.series_wins, series.computer_wins, stored.other_series_wins)
