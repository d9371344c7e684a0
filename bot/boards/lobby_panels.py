"""What the host can unfold under a lobby: the game's single options, or the table's own."""

from aiogram.types import CopyTextButton, InlineKeyboardButton

from bot.boards.frame import Frame
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import Keyboard, TableAction, in_rows, ticked
from engine.game import LEVELS
from engine.table.clock import DEFAULT_PACE, PACES
from infra.chat.places import Inline, Private
from locales.languages import LANGUAGES
from locales.telling import option_text, pace_text
from locales.words import words_for

CLOSED, OPTIONS, CUSTOM = "0", "1", "2"
"""The values of `TableAction.SHOW_OPTIONS`."""


def custom_rows(frame: Frame) -> Keyboard:
    table = frame.stored.table
    options = [
        [
            frame.button(
                ticked(
                    option_text(table.game.id, name, value, frame.words),
                    getattr(table.options, name) == value,
                ),
                TableAction.SET_OPTION,
                f"{name}={index}",
            )
            for index, value in enumerate(values)
        ]
        for name, values in table.game.option_choices().items()
    ]
    # A phone cuts three such names short.
    rows = [row for values in options for row in in_rows(values, 2)]
    if table.game.pass_move is not None:
        label = ticked(frame.words("quick-hunts"), table.quick_hunts)
        rows.append([frame.button(label, TableAction.SET_QUICK_HUNTS, int(not table.quick_hunts))])
    return rows


def link_row(frame: Frame) -> list[InlineKeyboardButton]:
    link = CopyTextButton(text=frame.links.table_link(frame.stored.code))
    copy = InlineKeyboardButton(text=frame.words("chat-copy"), copy_text=link)
    if isinstance(frame.board.place, Inline):
        return [copy]
    return [copy, frame.button(frame.words("chat-qr"), TableAction.QR_CODE)]


def host_rows(frame: Frame) -> Keyboard:
    table, words = frame.stored.table, frame.words
    chosen = table.turn_seconds or DEFAULT_PACE
    rows = [[frame.button(ticked(pace_text(p, words), p == chosen), TableAction.SET_PACE, p) for p in PACES]]
    rows.append(
        [frame.button(f"+🤖 {words(f'level-{level}')}", TableAction.ADD_COMPUTER, level) for level in LEVELS]
    )
    lets_in = table.terms.latecomers
    rows.append(
        [
            frame.button(
                ticked(words("chat-latecomers"), lets_in), TableAction.SET_LATECOMERS, int(not lets_in)
            )
        ]
    )
    if not isinstance(frame.board.place, Private):
        rows.append(link_row(frame))
    if isinstance(frame.board.place, Inline):
        rows.append(
            [
                frame.button(
                    ticked(words_for(each)("language-name"), each == words.language),
                    TableAction.SET_LANGUAGE,
                    each,
                )
                for each in LANGUAGES
            ]
        )
    names = scene_of(frame.stored, None, words).names
    looks = BOARDS[table.game.id].looks
    if table.game.oldest_leads:
        looks_in_turn = [None, *(player.look for player in table.players)]
        after = looks_in_turn[(looks_in_turn.index(table.leader) + 1) % len(looks_in_turn)]
        name = [words("leader-by-lot"), *names][looks_in_turn.index(table.leader)]
        rows.append([frame.button(words("chat-leader", name=name), TableAction.SET_LEADER, after)])
    # A person is named by their number too, since a late tap may find somebody else in that colour.
    removals = [
        frame.button(f"✖ {looks[p.look]} {name}", TableAction.REMOVE, f"{p.look}/{p.member}")
        for name, p in zip(names, table.players, strict=True)
        if p.member is None or p.member != table.host
    ]
    return rows + [removals[start : start + 3] for start in range(0, len(removals), 3)]
