"""The board before the game starts."""

import msgspec
from aiogram.types import CopyTextButton, InlineKeyboardButton

from bot.boards.ending import series_lines
from bot.boards.frame import Frame, countdown
from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import Keyboard, TableAction, ticked
from bot.text import Post, escaped
from engine.game import LEVELS
from engine.table.clock import DEFAULT_PACE, PACES, PUBLIC_WAIT, SECOND, starts_at
from infra.chat.places import Group, Inline
from locales.languages import LANGUAGES
from locales.telling import option_text, pace_text
from locales.words import words_for


def lobby_post(frame: Frame) -> Post:
    table, words = frame.stored.table, frame.words
    game_id = table.game.id
    scene = scene_of(frame.stored, None, words)
    host = None if table.opening.public else table.seat_of(table.host)
    players = [
        words("chat-host", name=scene.player(seat)) if seat == host else scene.player(seat)
        for seat in range(len(table.players))
    ]
    options = [
        option_text(game_id, name, value, words)
        for name, value in msgspec.structs.asdict(table.options).items()
    ]
    lines = [
        words(f"{game_id}-pitch"),
        "",
        *(players or [words("chat-empty-table")]),
        *series_lines(frame.stored, words),
        "",
        " · ".join([*options, words("chat-pace", pace=pace_text(table.turn_seconds, words))]),
    ]
    title = frame.title(f"{game_title(game_id, words)} · {len(table.players)}/{table.seat_range[-1]}")
    if (moment := starts_at(table)) is not None:
        lines.append(words("chat-public-waiting", count=len(table.people)))
        clock = countdown(moment, pace_text(PUBLIC_WAIT // SECOND, words))
        keyboard = [[frame.button(words("chat-leave"), TableAction.LEAVE), *frame.open_table()]]
        return Post("\n".join([title, *map(escaped, lines)]) + f" ⏱ {clock}", keyboard)

    if (missing := table.seat_range[0] - len(table.players)) > 0:
        lines.append(words("chat-players-needed", count=missing))
    if frame.board.shows_options or len(table.players) >= 3:
        lines.extend(_leading_option_hints(frame))
    return Post("\n".join([title, *map(escaped, lines)]), _keyboard(frame))


def _leading_option_hints(frame: Frame) -> list[str]:
    """A game lists first the option that changes it most."""
    game, words = frame.stored.table.game, frame.words
    return [
        f"• {option_text(game.id, name, value, words)}. {option_text(game.id, name, value, words, hint=True)}"
        for name, values in list(game.option_choices().items())[:1]
        for value in values
    ]


def _keyboard(frame: Frame) -> Keyboard:
    table, words, place = frame.stored.table, frame.words, frame.board.place
    if len(table.players) in table.seat_range:
        start = frame.button(words("chat-start"), TableAction.START, style="primary")
    else:
        start = frame.button(words("chat-start-with-computers"), TableAction.START_WITH_COMPUTERS)
    seats = [
        frame.button(words("chat-join"), TableAction.JOIN, style="success"),
        frame.button(words("chat-leave"), TableAction.LEAVE),
        frame.button(words("chat-add-computer"), TableAction.ADD_COMPUTER),
    ]
    option_rows = _option_rows(frame)
    if frame.board.shows_options:
        done = frame.button(words("chat-options-done"), TableAction.SHOW_OPTIONS, 0)
        return [seats, *option_rows, *_host_rows(frame), [done, start]]

    code = frame.stored.code
    invitation = words("chat-invitation", game=words(f"{table.game.id}-name"))
    invite = [
        InlineKeyboardButton(text=words("chat-invite"), url=frame.links.share_link(code, invitation)),
        InlineKeyboardButton(
            text=words("chat-copy"), copy_text=CopyTextButton(text=frame.links.table_link(code))
        ),
        *([] if isinstance(place, Inline) else [frame.button(words("chat-qr"), TableAction.QR_CODE)]),
    ]
    more = [
        frame.button(words("chat-options"), TableAction.SHOW_OPTIONS, 1),
        frame.button(words(f"chat-{table.game.id}-look"), TableAction.NEXT_LOOK),
        frame.button(words("chat-rules"), TableAction.RULES),
    ]
    bell = [frame.button(words("chat-next-game"), TableAction.NEXT_GAME)] if isinstance(place, Group) else []
    return [
        row for row in (seats, [start], *option_rows[:1], more, invite, [*frame.open_table(), *bell]) if row
    ]


def _option_rows(frame: Frame) -> Keyboard:
    table = frame.stored.table
    return [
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


def _host_rows(frame: Frame) -> Keyboard:
    table, words = frame.stored.table, frame.words
    chosen = table.turn_seconds or DEFAULT_PACE
    rows = [[frame.button(ticked(pace_text(p, words), p == chosen), TableAction.SET_PACE, p) for p in PACES]]
    rows.append(
        [frame.button(f"+🤖 {words(f'level-{level}')}", TableAction.ADD_COMPUTER, level) for level in LEVELS]
    )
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
    # A person is named by their number too, since a late tap may find somebody else in that colour.
    removals = [
        frame.button(f"✖ {looks[p.look]} {name}", TableAction.REMOVE, f"{p.look}/{p.member}")
        for name, p in zip(names, table.players, strict=True)
        if p.member is None or p.member != table.host
    ]
    return rows + [removals[start : start + 3] for start in range(0, len(removals), 3)]
