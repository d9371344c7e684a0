"""A lobby's keys: the few that most people need, and in place of the last of them a page of the rest."""

from aiogram.types import InlineKeyboardButton

from bot.boards import lobby_panels as panels
from bot.boards.frame import Frame
from bot.boards.rule_sets import offered
from bot.buttons import Keyboard, Row, TableAction, in_pairs, ticked
from engine.table.state import is_full
from infra.chat.places import Group, Private


def keyboard(frame: Frame) -> Keyboard:
    table, words = frame.stored.table, frame.words
    if len(table.players) in table.seat_range:
        start = frame.button(words("chat-start"), TableAction.START, style="primary")
    else:
        start = frame.button(words("chat-start-with-computers"), TableAction.START_WITH_COMPUTERS)
    # The first rows stay where they are on every page, so that a late tap on one still means the same.
    first = [_sitting(frame), [start]]
    if page := page_shown(frame):
        return [*first, *panels.page_rows(frame, page)]
    more = frame.button(words("chat-more"), TableAction.SHOW_OPTIONS, panels.MORE)
    rules = panels.tutorial(frame) if panels.is_a_guests(frame) else _club(frame)
    last = [*frame.open_table(), more]
    if frame.split:
        label = words("chat-split", sizes=" + ".join(map(str, frame.split)))
        return [*first, *filter(None, [rules, last]), [frame.button(label, TableAction.SPLIT)]]
    return [*first, *in_pairs([*rules, _bringing_people(frame)]), last]


def page_shown(frame: Frame) -> str | None:
    """Anybody can leave ⋯ unfolded, so that one folds by itself."""
    board = frame.board
    has_lapsed = board.menu == panels.MORE and frame.stored.table.changed_at >= board.menu_until
    return board.menu if board.menu in panels.PAGES and not has_lapsed else None


def _sitting(frame: Frame) -> Row:
    """A private board has one reader, and so knows which of the keys is of use."""
    table, words, place = frame.stored.table, frame.words, frame.board.place
    join = frame.button(words("chat-join"), TableAction.JOIN, style="success")
    leave = frame.button(words("chat-leave"), TableAction.LEAVE)
    if isinstance(place, Group) and is_full(table):
        return [frame.button(words("chat-next-table"), TableAction.NEXT_TABLE, style="success"), leave]
    if not isinstance(place, Private):
        return [join, leave]
    if frame.stored.seat_of(place.chat_id) is None:
        return [join]
    return [leave] if panels.is_a_guests(frame) else [panels.add_computer(frame), leave]


def _club(frame: Frame) -> Row:
    table = frame.stored.table
    if not offered(table.game):
        return []
    if table.rule_set == "club":
        return [frame.button(ticked(frame.words("rule-set-club"), True), TableAction.SET_RULES, "rulebook")]
    return [frame.button(frame.words("chat-club"), TableAction.SET_RULES, "club")]


def _bringing_people(frame: Frame) -> InlineKeyboardButton:
    table, words = frame.stored.table, frame.words
    if isinstance(frame.board.place, Group) and is_full(table):
        return frame.button(words("chat-next-game"), TableAction.NEXT_GAME)
    if frame.before:
        return InlineKeyboardButton(text=words("chat-replay"), url=frame.links.replay_link(frame.before.code))
    invitation = words("chat-invitation", game=words(f"{table.game.id}-name"))
    return InlineKeyboardButton(
        text=words("chat-invite"), url=frame.links.share_link(frame.stored.code, invitation)
    )
