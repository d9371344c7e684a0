"""What lies behind a running game's ⋯. One reader gets what is theirs to use; a shared board gets it all."""

from aiogram.types import InlineKeyboardButton

from bot.boards.frame import Frame
from bot.boards.game_board import TellsStanding
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import Keyboard, TableAction, in_pairs, ticked
from engine.game import Seat
from engine.table.clock import runs_fast
from engine.table.latecomers import open_seats, takes_latecomers
from engine.table.notes import note_of
from infra.accounts.people import PersonId
from infra.chat.places import Group
from infra.table_store.onlookers import takes_waiting
from locales.telling import phrases_of

OPEN, CLOSED = "open", ""
MAIN, TALK, SEATS = PAGES = ("main", "talk", "seats")
"""The values of `TableAction.MORE`. `OPEN` is ⋯ itself, which leaves it to us where the menu is shown."""


def more_button(frame: Frame) -> InlineKeyboardButton:
    return frame.button(frame.words("chat-more"), TableAction.MORE, OPEN)


def menu_rows(frame: Frame, page: str, reader: PersonId | None) -> Keyboard:
    words = frame.words
    if page == TALK:
        phrases = phrases_of(frame.stored.table.game.id, words)
        rows = [[frame.button(text, TableAction.SAY, phrase)] for phrase, text in phrases.items()]
    elif page == SEATS:
        rows = seat_rows(frame)
    else:
        return _main_rows(frame, reader)
    return [*rows, [frame.button(words("chat-menu-back"), TableAction.MORE, MAIN)]]


def seat_rows(frame: Frame) -> Keyboard:
    table, scene = frame.stored.table, scene_of(frame.stored, None, frame.words)
    board = BOARDS[table.game.id]

    def label(seat: Seat) -> str:
        name = frame.words("chat-seat-of", name=scene.names[seat])
        return f"{name} · {board.standing(scene, seat)}" if isinstance(board, TellsStanding) else name

    return [[frame.button(label(seat), TableAction.TAKE_SEAT, seat, "success")] for seat in open_seats(table)]


def bell(frame: Frame, reader: PersonId | None) -> list[InlineKeyboardButton]:
    """A group calls anybody to its next table. Elsewhere all we can do is keep a seat at the rematch."""
    stored = frame.stored
    if not isinstance(frame.board.place, Group) and not (
        takes_latecomers(stored.table) and takes_waiting(stored.table)
    ):
        return []
    is_waiting = any(person.id == reader for person in stored.waiting)
    return [frame.button(ticked(frame.words("chat-next-game"), is_waiting), TableAction.NEXT_GAME)]


def _main_rows(frame: Frame, reader: PersonId | None) -> Keyboard:
    stored, words = frame.stored, frame.words
    table = stored.table
    seat = None if reader is None else stored.seat_of(reader)
    for_players, for_watchers = reader is None or seat is not None, seat is None
    for_host = table.has_host and (reader is None or (seat is not None and seat == table.seat_of(table.host)))

    keys = [frame.button(words("chat-rules"), TableAction.RULES), *frame.open_table()]
    if for_players and table.game.phrases:
        keys.append(frame.button(words("chat-say"), TableAction.MORE, TALK))
    if for_players and len(table.people) == 1 and not table.terms.one_try:
        keys.append(frame.button(words("chat-hint-key"), TableAction.HINT))
    if for_players and len(table.people) == 1:
        is_fast = runs_fast(table, stored.aside.notes)
        keys.append(frame.button(ticked(words("chat-fast"), is_fast), TableAction.SPEED, int(not is_fast)))
    if for_players and not table.quick_hunts and BOARDS[table.game.id].takes_standing_order(table.view(None)):
        is_on = seat is not None and note_of(table, seat, stored.aside.notes).standing_order
        label = ticked(words(f"chat-{table.game.id}-order"), is_on)
        keys.append(frame.button(label, TableAction.STANDING_ORDER))
    if for_host and table.pause is None:
        keys.append(frame.button(words("chat-pause"), TableAction.PAUSE))
    if for_players:
        keys.append(frame.button(words("chat-leave-game"), TableAction.LEAVE))
    if for_watchers and open_seats(table):
        keys.append(frame.button(words("chat-choose-seat"), TableAction.MORE, SEATS))
    if for_watchers or isinstance(frame.board.place, Group):
        keys += bell(frame, reader)
    keys.append(frame.button(words("chat-hash"), TableAction.DEAL_HASH))

    rows = in_pairs([*keys, *frame.added.behind_more])
    if for_host and table.terms.who_sits == "anybody":
        lets_in = table.terms.latecomers
        label = ticked(words("chat-latecomers"), lets_in)
        rows.append([frame.button(label, TableAction.SET_LATECOMERS, int(not lets_in))])
    return rows
