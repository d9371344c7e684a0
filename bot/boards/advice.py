"""A line for somebody who meets a kind of decision for the first time. It follows from public events."""

from dataclasses import replace
from typing import Any

from bot.boards.frame import Frame
from bot.boards.game_board import AdvisesNewcomers, Scene
from bot.boards.registry import BOARDS
from engine.game import Seat
from engine.table.events import PersonTookOver
from infra.accounts.people import PersonId


def advice_lines(frame: Frame, scene: Scene[Any], reader: PersonId | None) -> list[str]:
    """For the reader, or on a shared board for any newcomer who is awaited."""
    table, board = frame.stored.table, BOARDS[frame.stored.table.game.id]
    seats = [seat for seat in frame.newcomers if reader is None or seat == frame.stored.seat_of(reader)]
    if not isinstance(board, AdvisesNewcomers) or table.pause is not None:
        return []
    kind = board.kind_of_decision(scene.view)
    if all(kind in _kinds_made(board, scene, seat) for seat in seats):
        return []
    return [f"💡 {frame.words(f'chat-{table.game.id}-advice-{kind}')}"]


def _kinds_made(board: AdvisesNewcomers, scene: Scene[Any], seat: Seat) -> set[str]:
    """What a computer decided before a latecomer took its seat has taught them nothing."""
    arrival = PersonTookOver(seat)
    before = scene.events[: scene.events.index(arrival)] if arrival in scene.events else []
    by_others = len(list(board.decisions(replace(scene, events=before))))
    return {kind for mover, kind in list(board.decisions(scene))[by_others:] if mover == seat}
