"""A table as one message. Only a board in a private chat is drawn from more than a watcher's view."""

from typing import Any

from bot.boards.answers import key_value, own_cards
from bot.boards.ending import closed_post, result_post
from bot.boards.frame import Frame, countdown
from bot.boards.game_board import Scene
from bot.boards.lobby import lobby_post
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import Keyboard, TableAction
from bot.text import Post, escaped
from engine.table.clock import HOST_PAUSE, SECOND
from engine.table.decide import stop_votes_needed
from engine.table.events import CameBack, TimedOut
from engine.table.playing import can_skip
from infra.chat.places import Group, Private
from locales.telling import pace_text

_RECENT_EVENTS = 12


def board_post(frame: Frame) -> Post:
    by_status = {"lobby": lobby_post, "playing": _game_post, "over": result_post, "closed": closed_post}
    return by_status[frame.stored.table.status](frame)


def _game_post(frame: Frame) -> Post:
    stored, words, place = frame.stored, frame.words, frame.board.place
    table = stored.table
    game_board = BOARDS[table.game.id]
    scene = scene_of(stored, None, words)
    lines = [*game_board.lines(scene), *_seat_news(frame, scene)]
    if isinstance(place, Private) and (seat := stored.seat_of(place.chat_id)) is not None:
        lines.append(f"👁 {own_cards(stored, seat, words)}")

    if table.pause is None:
        prompt = f"<b>{escaped(game_board.prompt(scene))}</b>"
        if table.deadline is not None:
            prompt += f" ⏱ {countdown(table.deadline, pace_text(table.turn_seconds, words))}"
    elif table.pause.until is None:
        prompt = escaped(words("chat-deserted"))
    else:
        clock = countdown(table.pause.until, pace_text(HOST_PAUSE // SECOND, words))
        prompt = f"{escaped(words('chat-paused'))} ⏱ {clock}"
    title = frame.title(f"{game_board.icon} {game_board.heading(scene)}")
    # Shown early, so that it can be noted before anything hangs on the deal.
    seal = [frame.deal_hash("chat-deal-sealed")] if table.game.round(table.state) == 1 else []
    return Post("\n".join([title, *seal, *map(escaped, lines), "", prompt]), _game_keyboard(frame, scene))


def _seat_news(frame: Frame, scene: Scene[Any]) -> list[str]:
    table, words = frame.stored.table, frame.words
    news = []
    late = {event.seat for event in table.events[-_RECENT_EVENTS:] if isinstance(event, TimedOut)}
    away = [seat for seat, player in enumerate(table.players) if player.away]
    if just_late := [seat for seat in sorted(late) if table.players[seat].missed and seat not in away]:
        news.append(words("chat-timed-out", names=scene.listed(just_late)))
    if away and table.pause is None:
        news.append(words("chat-away", names=scene.listed(away)))
    came_back = {event.seat for event in table.events[-_RECENT_EVENTS:] if isinstance(event, CameBack)}
    if back := sorted(came_back - set(away)):
        news.append(words("chat-came-back", names=scene.listed(back)))
    if table.stop_votes:
        news.append(words("chat-stop-votes", votes=len(table.stop_votes), needed=stop_votes_needed(table)))
    return news


def _game_keyboard(frame: Frame, scene: Scene[Any]) -> Keyboard:
    table, words = frame.stored.table, frame.words
    if table.pause is not None:
        action = TableAction.RESUME if table.pause.until else TableAction.JOIN
        return [[frame.button(words("chat-resume"), action, style="primary"), *frame.open_table()]]

    if can_skip(table):
        return [[frame.button(words("chat-skip"), TableAction.SKIP, style="primary"), *frame.open_table()]]

    game_board = BOARDS[table.game.id]
    keys = [
        [frame.button(k.label, TableAction.KEY, key_value(table, k), k.style) for k in row]
        for row in game_board.keys(scene)
    ]
    own = [frame.button(words("chat-my-cards"), TableAction.MY_CARDS)]
    if not table.quick_hunts and game_board.takes_standing_order(scene.view):
        own.append(frame.button(words(f"chat-{table.game.id}-order"), TableAction.STANDING_ORDER))
    rare = {"❓": TableAction.RULES, "⏸": TableAction.PAUSE, "🚪": TableAction.LEAVE}
    if not table.has_host:
        del rare["⏸"]
    if table.stop_votes:
        rare["🛑"] = TableAction.VOTE_TO_STOP
    if len(table.people) == 1:
        rare = {"💡": TableAction.HINT, **rare}
    if isinstance(frame.board.place, Group):
        rare["🔔"] = TableAction.NEXT_GAME
    return [
        *keys,
        [*own, *frame.open_table(short=True)],
        [frame.button(sign, action) for sign, action in rare.items()],
    ]
