"""A tournament as one message, from the sign-up to the final standings."""

from bot.boards.frame import countdown
from bot.boards.rule_sets import offered, rule_set_line
from bot.text import Post, bold, escaped, linked
from bot.tournaments.keyboard import keyboard_of
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import listed, name_of, start_line, title, verdict
from engine.games import GAMES
from engine.tournament.standings import Standing
from features.tournaments.actions import LINK
from features.tournaments.messages import OPTIONS, STOPPING
from locales.telling import pace_text

_MOST_NAMES = 40
_MOST_TABLES = 4
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def tournament_post(sheet: Sheet) -> Post:
    stored, words = sheet.stored, sheet.words
    if stored.state.status == "open":
        parts = [_terms(sheet), _entrants(sheet), _how_to_enter(sheet)]
    elif stored.state.status == "playing":
        parts = [_round(sheet), _standings(sheet), _own_state(sheet)]
    else:
        parts = [[bold(verdict(stored, words))], _standings(sheet)]
    parts[0].insert(0, title(stored, words))
    if sheet.page == STOPPING:
        parts.append([bold(words("chat-tournament-stop-question"))])
    return Post("\n\n".join("\n".join(lines) for lines in parts if lines), keyboard_of(sheet))


def row_text(sheet: Sheet, standing: Standing) -> str:
    """HTML."""
    state = sheet.stored.state
    medal = _MEDALS.get(standing.place) if standing.points and state.status == "over" else None
    name = name_of(sheet.stored, standing.entrant, sheet.words)
    row = f"{medal or f'{standing.place}.'} {name} · {standing.points}"
    if state.takes_entries and standing.entrant not in state.entered:
        row += f" · {sheet.words('chat-tournament-sits-out')}"
    return bold(row) if standing.entrant == sheet.entrant else escaped(row)


def _terms(sheet: Sheet) -> list[str]:
    state, words = sheet.stored.state, sheet.words
    game = GAMES[state.game]
    in_force = game.rule_set_of(game.read_options(state.options))
    terms = [
        words("chat-tournament-rounds", rounds=state.rounds),
        *([words(f"rule-set-{in_force}")] if game.club else []),
        words("chat-pace", pace=pace_text(state.turn_seconds, words)),
    ]
    lines = [escaped(" · ".join(terms)), start_line(state.starts_at, words)]
    if sheet.page == OPTIONS:
        explained = [f"• {rule_set_line(game, each, words)}" for each in offered(game)]
        return [*lines, "", *map(escaped, [*explained, words("chat-tournament-options-hint")])]
    return [*lines, escaped(words("chat-tournament-pitch"))]


def _entrants(sheet: Sheet) -> list[str]:
    stored, words = sheet.stored, sheet.words
    state, lines = stored.state, []
    if state.host is not None:
        lines.append(words("chat-tournament-host", name=name_of(stored, state.host, words)))
    if state.entered:
        names = listed(stored, list(state.entered), _MOST_NAMES, words)
        lines.append(words("chat-tournament-entrants", count=len(state.entered), names=names))
    if state.people_needed and state.weekly:
        lines.append(words("chat-night-few"))
    elif state.people_needed:
        lines.append(words("chat-players-needed", count=state.people_needed))
    return [escaped(line) for line in lines]


def _how_to_enter(sheet: Sheet) -> list[str]:
    words = sheet.words
    if sheet.reader is None:
        return [escaped(words("chat-tournament-how-called", key=words("chat-tournament-call-me")))]
    link = sheet.links.table_link(LINK + sheet.stored.code)
    is_in = sheet.entrant in sheet.stored.state.entered
    return [
        escaped(words("chat-tournament-called-here" if is_in else "chat-tournament-not-in")),
        linked(words("chat-tournament-link", link=link), link),
    ]


def _round(sheet: Sheet) -> list[str]:
    state, words = sheet.stored.state, sheet.words
    heading = bold(words("chat-tournament-round", round=state.dealt or 1, rounds=state.rounds))
    if state.next_round_at is not None:
        clock = countdown(state.next_round_at, words("chat-tournament-soon"))
        lines = [heading, f"{escaped(words('chat-tournament-break', round=state.dealt + 1))} {clock}"]
        return [*lines, escaped(words("chat-tournament-may-end"))] if state.people_needed else lines
    tables, in_play = range(len(state.meetings)), state.tables_in_play
    if len(tables) > _MOST_TABLES:
        return [heading, escaped(words("chat-tournament-tables", playing=len(in_play), of=len(tables)))]
    each_table = [
        words(
            "chat-tournament-table-playing" if each in in_play else "chat-tournament-table-done",
            table=each + 1,
        )
        for each in tables
    ]
    return [heading, escaped(" · ".join(each_table) or words("chat-tournament-dealing"))]


def _standings(sheet: Sheet) -> list[str]:
    state, standings, rows, words = sheet.stored.state, sheet.standings, sheet.rows, sheet.words
    if not sheet.stored.state.has_scores:
        return _entrants_so_far(sheet) if state.is_live else []
    lines = [row_text(sheet, standings[index]) for index in rows]
    if more := len(standings) - rows.stop:
        lines.append(escaped(f"… {words('chat-tournament-more', count=more)}"))
    lines += [
        row_text(sheet, each)
        for index, each in enumerate(standings)
        if each.entrant == sheet.entrant and index not in rows
    ]
    if sheet.reader is not None:
        lines += ["", f"<i>{escaped(words('chat-tournament-scoring'))}</i>"]
    return lines


def _entrants_so_far(sheet: Sheet) -> list[str]:
    entrants = [each.entrant for each in sheet.standings]
    names = listed(sheet.stored, entrants, _MOST_NAMES, sheet.words)
    return [escaped(sheet.words("chat-tournament-entrants", count=len(entrants), names=names))]


def _own_state(sheet: Sheet) -> list[str]:
    state, words = sheet.stored.state, sheet.words
    if sheet.reader is None or not state.takes_entries or sheet.stored.table_in_play(sheet.reader):
        return []
    if sheet.entrant in state.entered:
        return [escaped(words("chat-tournament-called-next", round=len(state.drawn) + 1))]
    return [escaped(words("chat-tournament-left-out"))] if sheet.entrant in state.absent else []
