"""What a table's board adds if it is a tournament's. For any other table, all of these are empty."""

from bot.boards.frame import Frame
from bot.buttons import Keyboard
from bot.tournaments.buttons import standings_button
from engine.tournament.standings import points_at
from infra.chat.places import Private
from infra.table_store.origin import FromTournament


def tournament_lines(frame: Frame) -> list[str]:
    """Which round and table it is, and at its end the reader's points."""
    stored, place, words = frame.stored, frame.board.place, frame.words
    if not isinstance(origin := stored.origin, FromTournament):
        return []
    lines = [words("chat-tournament-at-table", round=origin.round, table=origin.table + 1)]
    seat = stored.seat_of(place.chat_id) if isinstance(place, Private) else None
    if stored.table.status == "over" and seat is not None:
        lines.append(words("chat-tournament-earned", points=points_at(stored.table)[seat]))
    return lines


def to_standings(frame: Frame) -> Keyboard:
    """The way on from a table that has ended."""
    if not isinstance(origin := frame.stored.origin, FromTournament):
        return []
    return [[standings_button(origin.code, frame.words, "primary")]]
