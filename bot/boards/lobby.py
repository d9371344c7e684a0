"""The board before the game starts."""

from collections.abc import Sequence

from bot.boards import lobby_keys, lobby_panels
from bot.boards.elsewhere import where_else
from bot.boards.ending import new_games, series_lines
from bot.boards.frame import Frame, countdown
from bot.boards.registry import game_title, scene_of
from bot.buttons import TableAction
from bot.text import Post, escaped
from engine.table.clock import PUBLIC_WAIT, SECOND, starts_at
from engine.table.state import most_seats
from infra.chat.places import Private
from infra.table_store.stored_table import StoredTable
from locales.telling import option_text, pace_text, rules_advice
from locales.words import Words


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
    is_a_guests = lobby_panels.is_a_guests(frame)
    # More keys take the room of the explanations.
    is_brief = bool(lobby_keys.page_shown(frame) or frame.split)
    lines = [
        *([words("chat-invited-by", name=scene.names[host])] if is_a_guests and host is not None else []),
        *([_result_line(frame.before, words)] if frame.before else []),
        *([] if is_brief else series_lines(frame.stored, words) or [words(f"{game_id}-pitch")]),
        "",
        *(players or [words("chat-empty-table")]),
        *frame.added.heading,
        "",
        *_terms(frame, scene.names, explained=not is_brief),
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
    if advice := rules_advice(table, words):
        lines.append(f"💡 {advice}")
    if frame.split:
        lines.append(words("chat-split-offer"))
    if frame.is_crowded_out:
        lines.append(words("chat-will-play-elsewhere", where=where_else(frame)))
    return Post("\n".join([title, *map(escaped, lines)]), lobby_keys.keyboard(frame))


def _result_line(finished: StoredTable, words: Words) -> str:
    scene = scene_of(finished, None, words)
    places = (
        f"{'🏆 ' * scene.placings[seat].won}{scene.short_names[seat]} {scene.placings[seat].score}"
        for seat in scene.ranking()
    )
    return words("chat-last-game", places=" · ".join(places))


def _terms(frame: Frame, names: Sequence[str], *, explained: bool) -> list[str]:
    """The rules and the pace in force. Only what differs from Rulebook is explained."""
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
    terms.append(words("chat-pace", pace=pace_text(table.turn_seconds, words)))
    lines = [" · ".join(terms)]
    if explained and in_force == "club":
        lines.append(words(f"{game.id}-rule-set-club"))
    if explained and table.quick_hunts:
        lines.append(f"⏩ {words('quick-hunts-hint')}")
    if not table.terms.latecomers:
        lines.append(words("chat-no-latecomers"))
    leaders = [name for name, player in zip(names, table.players, strict=True) if player.look == table.leader]
    return [*lines, *(words("leader-named", name=name) for name in leaders)]
