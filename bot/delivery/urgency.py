"""How soon a board must be drawn, told without drawing it."""

from bot.delivery.send_queue import Urgency
from infra.chat.boards import Board, Drawn
from infra.chat.places import Private
from infra.table_store.stored_table import StoredTable


def headline_of(stored: StoredTable, board: Board, drawn: Drawn) -> str:
    """All else that a board shows can wait."""
    table = stored.table
    if table.status != "playing":
        return f"version {table.version} options {board.shows_options} custom {board.shows_custom}"
    turn = f"turn {table.turn} until {drawn.deadline_at(table)} paused {table.pause is not None}"
    return f"{turn} menu {board.menu}" if board.menu and table.changed_at < board.menu_until else turn


def urgency_of(stored: StoredTable, board: Board, drawn: Drawn) -> Urgency:
    table, place = stored.table, board.place
    is_asked_for = not drawn.digest or board.summoned_at > drawn.summoned_at
    if isinstance(place, Private) and stored.seat_of(place.chat_id) is None:
        return Urgency.ANSWER if is_asked_for else Urgency.WATCHER
    if (
        is_asked_for
        or drawn.owes_result
        or drawn.repaint_at
        or (drawn.posted_at and drawn.message_id is None)
    ):
        return Urgency.TURN
    if headline_of(stored, board, drawn) == drawn.headline:
        return Urgency.TICK
    if table.status != "playing" or table.pause is not None or drawn.shows_turn(table):
        return Urgency.TURN
    return Urgency.TURN if table.awaited_people and not drawn.played_elsewhere else Urgency.TICK
