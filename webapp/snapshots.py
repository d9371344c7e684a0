"""The one exit for a table's state to a socket: what this person may see of it."""

from engine.table.clock import HOST_PATIENCE, starts_at
from engine.table.facts import Millis
from engine.table.notes import Note, note_of
from infra.stored_table import StoredTable
from locales.telling import player_names
from locales.words import Words
from webapp.messages import Paused, Player, Revealed, Snapshot


def snapshot(stored: StoredTable, person_id: int, words: Words, events_seen: int, now: Millis) -> Snapshot:
    table, match = stored.table, stored.table.match
    you = stored.seat_of(person_id)
    to_move = table.to_move
    note = Note() if you is None else note_of(table, you, stored.aside.notes)
    names = player_names(table, stored.names, words)
    in_lobby = table.status == "lobby"
    return Snapshot(
        version=table.version,
        status=table.status,
        game=table.game.id,
        players=[
            Player(name, p.computer, p.look, p.away, p.level if p.computer else None)
            for name, p in zip(names, table.players, strict=True)
        ],
        you=you,
        turn=table.turn,
        to_move=to_move,
        legal=table.game.legal(table.state, you) if you is not None and you in to_move else (),
        now=now,
        deadline=table.deadline,
        view=None if match is None else table.view(you),
        events=table.events[events_seen:],
        result=table.result,
        next=None if you is None else table.rematch,
        host=None if in_lobby and table.opening.public else table.seat_of(table.host),
        options=table.options,
        turn_seconds=table.turn_seconds,
        min_seats=table.seat_range[0],
        max_seats=table.seat_range[-1],
        turn_began=table.turn_began,
        starts_at=starts_at(table),
        anyone_starts_at=table.players[you].sat_at + HOST_PATIENCE if in_lobby and you is not None else None,
        paused=None if table.pause is None else Paused(table.pause.until),
        stop_votes=[seat for seat, player in enumerate(table.players) if player.member in table.stop_votes],
        hash=None if match is None else match.deal_hash,
        revealed=Revealed(match.salt, match.deal) if match and table.status == "over" else None,
        draft=note.draft_for(table.turn) if you in to_move else {},
        standing_order=note.standing_order,
    )
