"""What a seated player is told in private about a key, and about their cards."""

from bot.boards.game_board import Press
from bot.boards.registry import BOARDS, scene_of
from engine.game import Seat
from engine.table.notes import Draft, note_of
from infra.stored_table import StoredTable
from locales.words import Words


def press_key(stored: StoredTable, seat: Seat, turn: int, value: str, words: Words) -> Press:
    """The board can lag, so a key that does nothing says why."""
    table = stored.table
    if table.status != "playing":
        return Press(words("chat-old-button" if table.is_live else "chat-game-is-over"))
    if table.pause is not None:
        return Press(words("refusal-paused"))
    scene = scene_of(stored, seat, words)
    if seat not in table.to_move:
        awaited = scene.names[table.to_move[0]] if len(table.to_move) == 1 else None
        waiting = words("chat-waiting-for", name=awaited) if awaited else words("chat-waiting-for-others")
        return Press(f"{waiting} {own_cards(stored, seat, words)}")
    if turn != table.turn:
        return Press(words("chat-board-behind"))
    return BOARDS[table.game.id].press(scene, value, _draft(stored, seat)) or Press(words("chat-old-button"))


def own_cards(stored: StoredTable, seat: Seat, words: Words) -> str:
    return BOARDS[stored.table.game.id].hand(scene_of(stored, seat, words), _draft(stored, seat))


def _draft(stored: StoredTable, seat: Seat) -> Draft:
    return note_of(stored.table, seat, stored.aside.notes).draft_for(stored.table.turn)
