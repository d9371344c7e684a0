"""What the host can unfold under a lobby: the game's single options, or the table's own."""

from bot.boards.frame import Frame
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import Keyboard, TableAction, ticked
from engine.game import LEVELS
from engine.table.clock import DEFAULT_PACE, PACES
from infra.chat.places import Inline
from locales.languages import LANGUAGES
from locales.telling import option_text, pace_text
from locales.words import words_for

CLOSED, OPTIONS, CUSTOM = "0", "1", "2"
"""The values of `TableAction.SHOW_OPTIONS`."""


def custom_rows(frame: Frame) -> Keyboard:
    table = frame.stored.table
    rows = [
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
    if table.game.pass_move is not None:
        label = ticked(frame.words("quick-hunts"), table.quick_hunts)
        rows.append([frame.button(label, TableAction.SET_QUICK_HUNTS, int(not table.quick_hunts))])
    return rows


def host_rows(frame: Frame) -> Keyboard:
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
    if table.game.oldest_leads:
        leaders = [(None, "🎲"), *((player.look, looks[player.look]) for player in table.players)]
        rows.append(
            [
                frame.button(ticked(f"1️⃣{sign}", look == table.leader), TableAction.SET_LEADER, look)
                for look, sign in leaders
            ]
        )
    # A person is named by their number too, since a late tap may find somebody else in that colour.
    removals = [
        frame.button(f"✖ {looks[p.look]} {name}", TableAction.REMOVE, f"{p.look}/{p.member}")
        for name, p in zip(names, table.players, strict=True)
        if p.member is None or p.member != table.host
    ]
    return rows + [removals[start : start + 3] for start in range(0, len(removals), 3)]
