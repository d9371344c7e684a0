"""What a seated player is told in private about a key, and about their cards."""

from bot.boards.game_board import Key, PlanningBoard, Press, ShowsOwnKeys
from bot.boards.registry import BOARDS, scene_of
from engine.game import Seat
from engine.table.notes import Draft, note_of, plan_of
from engine.table.state import Table
from infra.table_store.stored_table import StoredTable
from locales.words import Words


def key_value(table: Table, key: Key) -> str:
    """In a quick hunt a key also says what its board showed, since that decides whether a tap is a plan."""
    if _planning_board(table) is None:
        return key.value
    return f"{key.value}/{table.game.round(table.state)}/{table.to_move[0]}"


def press_key(stored: StoredTable, seat: Seat, turn: int, value: str, words: Words) -> Press:
    """The board can lag, so a key that does nothing says why."""
    table = stored.table
    if table.status != "playing":
        return Press(words("chat-old-button" if table.is_live else "chat-game-is-over"))
    if table.pause is not None:
        return Press(words("refusal-paused"))
    scene = scene_of(stored, seat, words)
    value, *shown = value.split("/")
    if (board := _planning_board(table)) and _is_ahead(table, seat, turn, shown):
        plan = plan_of(table, seat, stored.aside.notes)
        return board.press_ahead(scene, value, plan) or Press(words("chat-old-button"))
    if seat not in table.to_move:
        awaited = scene.names[table.to_move[0]] if len(table.to_move) == 1 else None
        waiting = words("chat-waiting-for", name=awaited) if awaited else words("chat-waiting-for-others")
        return Press(f"{waiting} {own_cards(stored, seat, words)}")
    if turn != table.turn:
        return Press(words("chat-board-behind"))
    return BOARDS[table.game.id].press(scene, value, _draft(stored, seat)) or Press(words("chat-old-button"))


def own_cards(stored: StoredTable, seat: Seat, words: Words) -> str:
    table, scene = stored.table, scene_of(stored, seat, words)
    hand = BOARDS[table.game.id].hand(scene, _draft(stored, seat))
    if (board := _planning_board(table)) and (plan := plan_of(table, seat, stored.aside.notes)):
        return f"{hand} {board.told_plan(scene, plan)}"
    order = f"chat-{table.game.id}-order"
    if note_of(table, seat, stored.aside.notes).standing_order and words.has(order):
        return f"{hand} {words('chat-order-is-on', order=words(order))}"
    return hand


def own_keys(stored: StoredTable, seat: Seat, words: Words) -> list[list[Key]]:
    table, board = stored.table, BOARDS[stored.table.game.id]
    if not isinstance(board, ShowsOwnKeys):
        return board.keys(scene_of(stored, None, words))
    plan = plan_of(table, seat, stored.aside.notes)
    return board.own_keys(scene_of(stored, seat, words), _draft(stored, seat), plan)


def _planning_board(table: Table) -> PlanningBoard | None:
    board = BOARDS[table.game.id]
    if table.quick_hunts and isinstance(board, PlanningBoard) and board.takes_plans(table.view(None)):
        return board
    return None


def _is_ahead(table: Table, seat: Seat, turn: int, shown: list[str]) -> bool:
    """The tapped board showed another's turn in this hunt. A second tap on one's own move plans nothing."""
    if turn == table.turn:
        return seat not in table.to_move
    return shown[:1] == [str(table.game.round(table.state))] and shown[1:] != [str(seat)]


def _draft(stored: StoredTable, seat: Seat) -> Draft:
    return note_of(stored.table, seat, stored.aside.notes).draft_for(stored.table.turn)
