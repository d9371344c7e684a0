"""What the board of a tournament's table adds: its round, and at its end the reader's points."""

from bot.boards.frame import Addition, Frame
from bot.tournaments.buttons import standings_button
from engine.tournament.standings import points_at
from infra.chat.places import Private
from infra.table_store.origin import FromTournament


async def on_boards(_: object, frame: Frame) -> Addition | None:
    stored, place, words = frame.stored, frame.board.place, frame.words
    if not isinstance(origin := stored.origin, FromTournament):
        return None
    lines = [words("chat-tournament-at-table", round=origin.round, table=origin.table + 1)]
    if stored.table.is_live:
        return Addition(lines)
    seat = stored.seat_of(place.chat_id) if isinstance(place, Private) else None
    if stored.table.status == "over" and seat is not None:
        lines.append(words("chat-tournament-earned", points=points_at(stored.table)[seat]))
    return Addition(
        news=lines, ways_on=[[standings_button(origin.code, words, "primary")]], offers_no_other_game=True
    )
