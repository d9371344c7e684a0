"""The board before the game starts."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton

from bot.boards import lobby_panels as panels
from bot.boards.elsewhere import where_else
from bot.boards.ending import new_games, series_lines
from bot.boards.frame import Frame, countdown
from bot.boards.registry import game_title, scene_of
from bot.boards.rule_sets import offered, rule_set_label, rule_set_line
from bot.buttons import Keyboard, TableAction, ticked
from bot.text import Post, escaped
from engine.table.clock import PUBLIC_WAIT, SECOND, starts_at
from engine.table.state import is_full, most_seats
from infra.chat.places import Group, Private
from locales.telling import option_text, pace_text

LEARN = "learn-"
"""Before a table's code in a `start` link, it asks for the tutorial of that table's game."""


def lobby_post(frame: Frame) -> Post:
    table, words = frame.stored.table, frame.words
    game_id = table.game.id
    scene = scene_of(frame.stored, None, words)
    host = table.seat_of(table.host)
    players = [scene.player(seat) for seat in range(len(table.players))]
    if host is not None:
        players[host] = words("chat-host", name=players[host])
    for seat in frame.stored.learners:
        players[seat] = words("chat-learning", name=players[seat])
    place = frame.board.place
    is_a_guests = isinstance(place, Private) and frame.stored.member_of(place.chat_id) != table.host
    lines = [
        *([words("chat-invited-by", name=scene.names[host])] if is_a_guests and host is not None else []),
        words(f"{game_id}-pitch"),
        "",
        *(players or [words("chat-empty-table")]),
        *series_lines(frame.stored, words),
        "",
        *_terms(frame, scene.names),
    ]
    title = frame.title(f"{game_title(game_id, words)} · {len(table.players)}/{most_seats(table)}")
    if (moment := starts_at(table)) is not None:
        lines.append(words("chat-public-waiting", count=len(table.people)))
        clock = countdown(moment, pace_text(PUBLIC_WAIT // SECOND, words))
        keyboard = [[frame.button(words("chat-leave"), TableAction.LEAVE), *frame.open_table()]]
        return Post("\n".join([title, *map(escaped, lines)]) + f" ⏱ {clock}", keyboard)

    if isinstance(place, Private) and frame.stored.member_of(place.chat_id) in table.removed:
        return Post(f"{title}\n{escaped(words('refusal-removed'))}", [new_games(frame)])
    if (missing := table.seat_range[0] - len(table.players)) > 0:
        lines.append(words("chat-players-needed", count=missing))
    if isinstance(place, Group) and is_full(table):
        lines.append(words("chat-next-table-offer"))
    if frame.split:
        lines.append(words("chat-split-offer"))
    if frame.is_crowded_out:
        lines.append(words("chat-will-play-elsewhere", where=where_else(frame)))
    return Post("\n".join([title, *map(escaped, lines)]), _keyboard(frame))


def _terms(frame: Frame, names: Sequence[str]) -> list[str]:
    """The rules and the pace in force, and the rule sets that the host can choose between."""
    table, words = frame.stored.table, frame.words
    game, in_force = table.game, table.rule_set
    named_by_rule_set = () if in_force == "custom" else game.club
    terms = [words(f"rule-set-{in_force}")] if game.club else []
    terms += [
        option_text(game.id, name, value, words)
        for name, values in game.option_choices().items()
        if name not in named_by_rule_set
        and ((value := getattr(table.options, name)) != values[0] or name in game.club)
    ]
    lines = [" · ".join([*terms, words("chat-pace", pace=pace_text(table.turn_seconds, words))])]
    lines += [
        f"• {rule_set_line(game, rule_set, words)}"
        for rule_set in offered(game)
        if rule_set == in_force or table.has_host
    ]
    if not table.terms.latecomers:
        lines.append(words("chat-no-latecomers"))
    if table.quick_hunts:
        lines.append(f"⏩ {words('quick-hunts-hint')}")
    leaders = [name for name, player in zip(names, table.players, strict=True) if player.look == table.leader]
    if leaders or (game.oldest_leads and frame.board.shows_options):
        lines.append(words("leader-named", name=leaders[0] if leaders else words("leader-by-lot")))
    return lines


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
    rule_sets = [
        frame.button(rule_set_label(table.game, each, table.rule_set, words), TableAction.SET_RULES, each)
        for each in offered(table.game)
    ]
    if table.game.option_choices():
        label = ticked(words("rule-set-custom"), table.rule_set == "custom")
        rule_sets.append(frame.button(label, TableAction.SHOW_OPTIONS, panels.CUSTOM))
    if frame.board.shows_options or frame.board.shows_custom:
        panel = panels.custom_rows(frame) if frame.board.shows_custom else panels.host_rows(frame)
        done = frame.button(words("chat-options-done"), TableAction.SHOW_OPTIONS, panels.CLOSED)
        # The first rows stay where they were, so that a late tap on one of them still means the same.
        return [row for row in (seats, [start], rule_sets, [done], *panel, *_more_tables(frame)) if row]

    invitation = words("chat-invitation", game=words(f"{table.game.id}-name"))
    invite = InlineKeyboardButton(
        text=words("chat-invite"), url=frame.links.share_link(frame.stored.code, invitation)
    )
    own = [
        frame.button(words("chat-rules"), TableAction.RULES),
        *_tutorial(frame),
        frame.button(words(f"chat-{table.game.id}-look"), TableAction.NEXT_LOOK),
    ]
    more = [
        *frame.open_table(),
        frame.button(words("chat-options"), TableAction.SHOW_OPTIONS, panels.OPTIONS),
    ]
    # In a shared chat the guests are there already.
    if isinstance(place, Private):
        rest = [[invite, *panels.link_row(frame)], more]
    elif isinstance(place, Group) and is_full(table):
        rest = [[frame.button(words("chat-next-game"), TableAction.NEXT_GAME), *more]]
    else:
        rest = [[invite, *more]]
    return [row for row in (seats, [start], rule_sets, own, *rest, *_more_tables(frame)) if row]


def _more_tables(frame: Frame) -> Keyboard:
    """Last, so that no other key moves when they come."""
    words, rows = frame.words, []
    if isinstance(frame.board.place, Group) and is_full(frame.stored.table):
        rows.append([frame.button(words("chat-next-table"), TableAction.NEXT_TABLE, style="success")])
    if frame.split:
        label = words("chat-split", sizes=" + ".join(map(str, frame.split)))
        rows.append([frame.button(label, TableAction.SPLIT)])
    return rows


def _tutorial(frame: Frame) -> list[InlineKeyboardButton]:
    """It is done in private, so that it takes nobody's board."""
    if frame.stored.table.game.tutorial is None or (bot := frame.links.bot_link()) is None:
        return []
    return [
        InlineKeyboardButton(text=frame.words("chat-learn"), url=f"{bot}?start={LEARN}{frame.stored.code}")
    ]
