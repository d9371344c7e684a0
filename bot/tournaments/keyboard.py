"""The keys under a tournament's message. A group's offers everybody's; a private one, its reader's."""

from aiogram.types import CopyTextButton, InlineKeyboardButton, WebAppInfo

from bot.boards.registry import BOARDS, game_title
from bot.boards.rule_sets import offered, rule_set_label
from bot.buttons import Keyboard, TableAction, TableTap, button, in_rows, ticked
from bot.tournaments.buttons import (
    OWN_TABLE,
    STANDINGS,
    Action,
    NightAction,
    again_button,
    night_button,
    tournament_button,
)
from bot.tournaments.sheet import ROWS_ON_A_PAGE, Sheet
from engine.games import GAMES
from engine.table.clock import PACES
from engine.tournament.state import ROUNDS
from features.tournaments.actions import LINK
from features.tournaments.messages import FOLDED, OPTIONS, STOPPING
from features.tournaments.stored_tournament import StoredTournament
from locales.telling import pace_text
from locales.words import Words

WAITS = (900, 1800, 3600, 10800)
"""Until the start, in seconds."""
_MOST_TABLES_NAMED = 6


def keyboard_of(sheet: Sheet) -> Keyboard:
    """The first rows stay where they are when more unfolds, so that a late tap still means the same."""
    rows = _sign_up(sheet) if sheet.stored.state.status == "open" else _standings(sheet)
    again = [] if sheet.stored.state.is_live else [again_button(sheet.stored.code, sheet.words)]
    return [row for row in (*rows, again, *_running(sheet)) if row]


def join_button(stored: StoredTournament, words: Words) -> InlineKeyboardButton:
    drawn = len(stored.state.drawn)
    label = words("chat-tournament-join-late", round=drawn + 1) if drawn else words("chat-tournament-join")
    return tournament_button(stored.code, label, Action.JOIN, style="success")


def _sign_up(sheet: Sheet) -> Keyboard:
    words, code = sheet.words, sheet.stored.code
    if sheet.reader is None:
        return [
            _entry(sheet),
            [sheet.start_button(words("chat-tournament-call-me"), LINK), *_app(sheet)],
        ]
    invitation = words("chat-tournament-invitation", game=words(f"{sheet.stored.state.game}-name"))
    link = CopyTextButton(text=sheet.links.table_link(LINK + code))
    invite = [
        InlineKeyboardButton(text=words("chat-invite"), url=sheet.links.share_link(LINK + code, invitation)),
        InlineKeyboardButton(text=words("chat-copy"), copy_text=link),
    ]
    return [[*_entry(sheet), *_app(sheet)], invite]


def _standings(sheet: Sheet) -> Keyboard:
    stored, words = sheet.stored, sheet.words
    if not stored.state.drawn:
        return []
    to_table = words("chat-tournament-own-table")
    if sheet.reader is None:
        whole = sheet.start_button(words("chat-tournament-standings"), STANDINGS)
        return [
            [sheet.start_button(to_table, OWN_TABLE, "primary")] if stored.state.is_live else [],
            [sheet.button(words("chat-tournament-place"), Action.OWN_PLACE), whole],
            _entry(sheet),
            _app(sheet),
        ]
    is_playing = stored.table_in_play(sheet.reader) is not None
    tables = [[sheet.button(to_table, Action.OWN_TABLE, style="primary")]] if is_playing else _watching(sheet)
    return [_pages(sheet), *tables, _entry(sheet), _app(sheet)]


def _entry(sheet: Sheet) -> list[InlineKeyboardButton]:
    if not sheet.stored.state.takes_entries:
        return []
    join = join_button(sheet.stored, sheet.words)
    leave = sheet.button(sheet.words("chat-tournament-leave"), Action.LEAVE)
    if sheet.reader is None:
        return [join, leave]
    return [leave if sheet.entrant in sheet.stored.state.entered else join]


def _app(sheet: Sheet) -> list[InlineKeyboardButton]:
    label, links, code = sheet.words("chat-open-app"), sheet.links, sheet.stored.code
    if sheet.reader is None:
        return (
            [InlineKeyboardButton(text=label, url=links.table_link(LINK + code))] if links.opens_app else []
        )
    app = links.app_link(LINK + code)
    return [InlineKeyboardButton(text=label, web_app=WebAppInfo(url=app))] if app else []


def _pages(sheet: Sheet) -> list[InlineKeyboardButton]:
    if not sheet.stored.state.has_scores:
        return []
    everybody, page = range(len(sheet.standings)), sheet.rows.start // ROWS_ON_A_PAGE
    return [
        sheet.button(label.format(f"{rows[0] + 1}–{rows[-1] + 1}"), Action.PAGE, other)
        for other, label in ((page - 1, "◀️ {}"), (page + 1, "{} ▶️"))
        if other >= 0 and (rows := everybody[other * ROWS_ON_A_PAGE :][:ROWS_ON_A_PAGE])
    ]


def _watching(sheet: Sheet) -> Keyboard:
    stored, in_play = sheet.stored, sheet.stored.state.tables_in_play
    are_few = len(in_play) <= _MOST_TABLES_NAMED
    keys = [
        button(
            sheet.words("chat-tournament-watch", table=table + 1) if are_few else f"👀 {table + 1}",
            TableTap(code=stored.table_code(stored.state.dealt, table), action=TableAction.WATCH),
        )
        for table in in_play
    ]
    return in_rows(keys, 3 if are_few else 5)


def _running(sheet: Sheet) -> Keyboard:
    """For the host, and a group's admins."""
    state, words = sheet.stored.state, sheet.words
    if sheet.page == STOPPING:
        # "No" is at the bottom, where a second tap on Stop lands.
        return [
            [sheet.button(words("chat-tournament-stop-yes"), Action.STOP, style="danger")],
            [sheet.button(words("chat-tournament-stop-no"), Action.PAGE, FOLDED)],
        ]
    if not state.is_live or not (sheet.reader is None or sheet.stored.is_host(sheet.reader)):
        return []
    stop = sheet.button(words("chat-tournament-stop"), Action.PAGE, STOPPING)
    if state.status != "open":
        return [[stop]]
    start = sheet.button(words("chat-start"), Action.START, style="primary")
    if sheet.page != OPTIONS:
        return [[start, sheet.button(words("chat-options"), Action.PAGE, OPTIONS)], _night(sheet), [stop]]
    return [[start, sheet.button(words("chat-options-done"), Action.PAGE, FOLDED)], *_options(sheet)]


def _night(sheet: Sheet) -> list[InlineKeyboardButton]:
    return [night_button(sheet.words("chat-night-title"), NightAction.SHOW)] if sheet.reader is None else []


def _options(sheet: Sheet) -> Keyboard:
    state, words = sheet.stored.state, sheet.words
    game = GAMES[state.game]
    in_force = game.rule_set_of(game.read_options(state.options))
    by_host = ticked(words("chat-tournament-no-time"), state.starts_at is None)
    return [
        [sheet.button(ticked(game_title(g, words), g == game.id), Action.SET_GAME, g) for g in BOARDS],
        [sheet.button(rule_set_label(game, r, in_force, words), Action.SET_RULES, r) for r in offered(game)],
        [sheet.button(ticked(str(n), n == state.rounds), Action.SET_ROUNDS, n) for n in ROUNDS],
        [
            sheet.button(ticked(pace_text(p, words), p == state.turn_seconds), Action.SET_PACE, p)
            for p in PACES
        ],
        *in_rows(
            [
                sheet.button(words("chat-tournament-in", wait=pace_text(wait, words)), Action.SET_WAIT, wait)
                for wait in WAITS
            ],
            2,
        ),
        [sheet.button(by_host, Action.SET_WAIT, 0)],
    ]
