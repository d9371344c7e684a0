"""The pages behind a lobby's ⋯. The first is anybody's, and leads to the host's."""

from aiogram.types import CopyTextButton, InlineKeyboardButton

from bot.boards.frame import Frame
from bot.boards.registry import scene_of
from bot.buttons import Keyboard, Row, TableAction, in_pairs, in_rows, ticked
from bot.text import LONGEST_SHORT_NAME
from engine.game import LEVELS
from engine.table.clock import DEFAULT_PACE, PACES
from engine.table.state import LOOKS, is_full
from infra.chat.places import Inline, Private
from locales.languages import LANGUAGES
from locales.telling import option_text, pace_text
from locales.words import words_for

CLOSED = "0"
OPTIONS, CUSTOM, SEATS, MORE = PAGES = ("1", "2", "3", "4")
"""The values of `TableAction.SHOW_OPTIONS`."""
LEARN = "learn-"
"""Before a table's code in a `start` link, it asks for the tutorial of that table's game."""


def page_rows(frame: Frame, page: str) -> Keyboard:
    rows = {OPTIONS: _option_rows, CUSTOM: _custom_rows, SEATS: _seat_rows, MORE: _more_rows}[page](frame)
    done = frame.button(frame.words("chat-options-done"), TableAction.SHOW_OPTIONS, CLOSED)
    return [*rows[:-1], *in_pairs([*rows[-1], done])] if page == MORE else [*rows, [done]]


def is_a_guests(frame: Frame) -> bool:
    """The board is in the private chat of somebody who is not the host."""
    place = frame.board.place
    return isinstance(place, Private) and frame.stored.member_of(place.chat_id) != frame.stored.table.host


def add_computer(frame: Frame) -> InlineKeyboardButton:
    return frame.button(frame.words("chat-add-computer"), TableAction.ADD_COMPUTER)


def tutorial(frame: Frame) -> Row:
    """It is done in private, so that it takes nobody's board."""
    if frame.stored.table.game.tutorial is None or frame.links.bot_link() is None:
        return []
    link = frame.links.start_link(LEARN + frame.stored.code)
    return [InlineKeyboardButton(text=frame.words("chat-learn"), url=link)]


def _more_rows(frame: Frame) -> Keyboard:
    game, words, place = frame.stored.table.game, frame.words, frame.board.place
    link = CopyTextButton(text=frame.links.table_link(frame.stored.code))
    keys = [
        frame.button(words("chat-rules"), TableAction.RULES),
        *tutorial(frame),
        InlineKeyboardButton(text=words("chat-copy"), copy_text=link),
        *([] if isinstance(place, Inline) else [frame.button(words("chat-qr"), TableAction.QR_CODE)]),
        frame.button(words(f"chat-{game.id}-look"), TableAction.NEXT_LOOK),
    ]
    if not is_a_guests(frame):
        pages = {SEATS: "chat-seats", OPTIONS: "chat-options"}
        if game.option_choices():
            pages[CUSTOM] = "chat-custom"
        keys += [] if isinstance(place, Private) else [add_computer(frame)]
        keys += [frame.button(words(label), TableAction.SHOW_OPTIONS, page) for page, label in pages.items()]
    return in_pairs(keys)


def _custom_rows(frame: Frame) -> Keyboard:
    """A key shows an option's value, and turns it to the next."""
    table, rows = frame.stored.table, []
    for name, values in table.game.option_choices().items():
        value = getattr(table.options, name)
        label = f"{option_text(table.game.id, name, value, frame.words)} ›"
        after = (values.index(value) + 1) % len(values)
        rows.append([frame.button(label, TableAction.SET_OPTION, f"{name}={after}")])
    if table.game.pass_move is not None:
        label = ticked(frame.words("quick-hunts"), table.quick_hunts)
        rows.append([frame.button(label, TableAction.SET_QUICK_HUNTS, int(not table.quick_hunts))])
    return rows


def _option_rows(frame: Frame) -> Keyboard:
    table, words = frame.stored.table, frame.words
    chosen, lets_in = table.turn_seconds or DEFAULT_PACE, table.terms.latecomers
    paces = [frame.button(ticked(pace_text(p, words), p == chosen), TableAction.SET_PACE, p) for p in PACES]
    latecomers = ticked(words("chat-latecomers"), lets_in)
    rows = [*in_rows(paces, 3), [frame.button(latecomers, TableAction.SET_LATECOMERS, int(not lets_in))]]
    if table.game.oldest_leads:
        looks = [None, *(player.look for player in table.players)]
        now = looks.index(table.leader)
        name = [words("leader-by-lot"), *scene_of(frame.stored, None, words).names][now]
        after = looks[(now + 1) % len(looks)]
        rows.append([frame.button(words("chat-leader", name=name), TableAction.SET_LEADER, after)])
    if isinstance(frame.board.place, Inline):
        others = [each for each in LANGUAGES if each != words.language]
        rows.append(
            [
                frame.button(words_for(each)("language-name"), TableAction.SET_LANGUAGE, each)
                for each in others
            ]
        )
    return rows


def _seat_rows(frame: Frame) -> Keyboard:
    table, words = frame.stored.table, frame.words
    scene = scene_of(frame.stored, None, words)
    computers = [
        frame.button(f"+🤖 {words(f'level-{each}')}", TableAction.ADD_COMPUTER, each) for each in LEVELS
    ]
    # A person is named by their number too, since a late tap may find somebody else in that colour.
    removals = [
        frame.button(f"✖ {look} {name}", TableAction.REMOVE, f"{player.look}/{player.member}")
        for look, name, player in zip(scene.looks, scene.short_names, table.players, strict=True)
        if player.member is None or player.member != table.host
    ]
    returns = [
        frame.button(
            words("chat-readmit", name=person.name[:LONGEST_SHORT_NAME] or words("nameless-player")),
            TableAction.READMIT,
            member,
        )
        for member, person in list(frame.stored.removed.items())[-len(LOOKS) :]
    ]
    return [*in_pairs([*([] if is_full(table) else computers), *removals]), *in_pairs(returns)]
