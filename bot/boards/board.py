"""A table as one message. Only a board in a private chat is drawn from more than a watcher's view."""

from dataclasses import replace
from typing import Any

from bot.boards import menu
from bot.boards.advice import advice_lines
from bot.boards.answers import key_value, own_cards, own_keys
from bot.boards.elsewhere import elsewhere_post
from bot.boards.ending import closed_post, result_post
from bot.boards.frame import Frame, countdown
from bot.boards.game_board import Key, PlanningBoard, Scene
from bot.boards.lobby import lobby_post
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import Keyboard, TableAction
from bot.text import LONGEST_NAME, Post, bold, escaped, fenced
from engine.table.clock import HOST_PAUSE, SECOND, turn_allowance
from engine.table.events import CameBack, PersonTookOver
from engine.table.latecomers import open_seats
from engine.table.playing import can_skip, stop_votes_needed
from engine.table.waking import is_on_last_chance
from infra.accounts.people import PersonId
from infra.chat.places import Private
from locales.names import told_apart
from locales.telling import pace_text, phrases_of

_RECENT_EVENTS = 12


def board_post(frame: Frame, under_picture: bool = False) -> Post:
    if frame.stored.table.status == "over":
        return result_post(frame, under_picture)
    if frame.is_played_elsewhere:
        return elsewhere_post(frame)
    by_status = {"lobby": lobby_post, "playing": _game_post, "closed": closed_post}
    return by_status[frame.stored.table.status](frame)


def panel_post(frame: Frame, reader: PersonId, page: str = menu.CLOSED) -> Post:
    """What one person in a group is shown: their own hand, or a page of ⋯."""
    stored, words = frame.stored, frame.words
    game_board, seat = BOARDS[stored.table.game.id], stored.seat_of(reader)
    scene = scene_of(stored, None, words)
    round = stored.table.game.round(stored.table.state)
    title = bold(f"{game_board.icon} {words('chat-panel-title', round=round)}")
    hide = frame.button(words("chat-menu-close"), TableAction.MORE, menu.CLOSED)
    if page or seat is None:
        cards = [] if seat is None else [frame.button(words("chat-my-cards"), TableAction.MY_CARDS)]
        return Post(title, [*menu.menu_rows(frame, page, reader), [*cards, hide]])

    if seat in stored.table.to_move:
        now = [game_board.prompt(scene), *advice_lines(frame, scene, reader)]
    else:
        now = _ahead_lines(frame, scene, reader)
    lines = [*now, f"👁 {own_cards(stored, seat, words)}"]
    keys = _buttons(frame, own_keys(stored, seat, words))
    refresh = frame.button(words("chat-refresh"), TableAction.MY_CARDS)
    return Post("\n".join([title, *map(escaped, lines)]), [*keys, [refresh, menu.more_button(frame), hide]])


def _game_post(frame: Frame) -> Post:
    stored, words, place = frame.stored, frame.words, frame.board.place
    game_id = stored.table.game.id
    game_board, phrases = BOARDS[game_id], phrases_of(game_id, words)
    talk = {seat: phrases[phrase] for seat, phrase in frame.talk.items() if phrase in phrases}
    scene = replace(scene_of(stored, None, words), talk=talk)
    reader = place.chat_id if isinstance(place, Private) else None
    goal = f"chat-{game_id}-goal"
    # Later its place goes to the news.
    is_early = stored.table.match is not None and len(stored.table.match.moves) < len(stored.table.players)
    lines = [
        *frame.added.heading,
        *([words(goal if words.has(goal) else f"{game_id}-pitch")] if is_early else []),
        *game_board.lines(scene),
        *_seat_news(frame, scene),
        *(advice_lines(frame, scene, reader) or _ahead_lines(frame, scene, reader)),
    ]
    if reader is not None and (seat := stored.seat_of(reader)) is not None:
        lines.append(f"👁 {own_cards(stored, seat, words)}")
    title = frame.title(f"{game_board.icon} {game_board.heading(scene)}")
    html = "\n".join([title, *map(escaped, lines), _prompt(frame, scene)])
    keyboard = _game_keyboard(frame, scene, reader)
    if frame.is_busy and frame.links.app_link() is not None:
        return Post(f"{html}\n{escaped(words('chat-busy'))}", [*keyboard, frame.open_table()])
    return Post(html, keyboard)


def _prompt(frame: Frame, scene: Scene[Any]) -> str:
    table, words = frame.stored.table, frame.words
    if table.pause is None:
        prompt = bold(BOARDS[table.game.id].prompt(scene))
        if table.deadline is None:
            return prompt
        return (
            f"{prompt} ⏱ {countdown(frame.deadline or table.deadline, pace_text(table.turn_seconds, words))}"
        )
    if table.pause.until is None:
        return escaped(words("chat-deserted"))
    clock = countdown(table.pause.until, pace_text(HOST_PAUSE // SECOND, words))
    return f"{escaped(words('chat-paused'))} ⏱ {clock}"


def _ahead_lines(frame: Frame, scene: Scene[Any], reader: PersonId | None) -> list[str]:
    table, board = frame.stored.table, BOARDS[frame.stored.table.game.id]
    if not (table.quick_hunts and isinstance(board, PlanningBoard) and board.takes_plans(scene.view)):
        return []
    if table.pause is not None or scene.computers.count(False) < 2:
        return []
    if reader is None:
        return [frame.words("chat-ahead-shared")]
    return [] if frame.stored.seat_of(reader) in (None, *table.to_move) else [frame.words("chat-ahead")]


def _seat_news(frame: Frame, scene: Scene[Any]) -> list[str]:
    table, words = frame.stored.table, frame.words
    news = []
    away = [seat for seat, player in enumerate(table.players) if player.away and not table.is_out(seat)]
    if away and table.pause is None:
        news.append(words("chat-away", names=scene.listed(away)))
    came_back = {event.seat for event in table.events[-_RECENT_EVENTS:] if isinstance(event, CameBack)}
    if back := [seat for seat in sorted(came_back) if not table.players[seat].away]:
        news.append(words("chat-came-back", names=scene.listed(back)))
    warned = [
        seat
        for seat, player in enumerate(table.players)
        if is_on_last_chance(player)
        and (player.missed or seat in back)
        and not (player.away or table.is_out(seat))
    ]
    if warned and turn_allowance(table) is not None:
        news.append(words("chat-last-chance", names=scene.listed(warned)))
    if joined := [
        event.seat for event in table.events[-_RECENT_EVENTS:] if isinstance(event, PersonTookOver)
    ]:
        news.append(words("chat-took-over", names=scene.listed(joined)))
    if waiting := frame.stored.waiting:
        names = map(fenced, told_apart((person.name for person in waiting), words, LONGEST_NAME))
        news.append(words("chat-waiting-for-next", names=", ".join(names)))
    if table.stop_votes:
        news.append(words("chat-stop-votes", votes=len(table.stop_votes), needed=stop_votes_needed(table)))
    return news


def _game_keyboard(frame: Frame, scene: Scene[Any], reader: PersonId | None) -> Keyboard:
    """⋯ unfolds under the game's keys, so whoever opens it takes nothing away from the others."""
    table, board, words = frame.stored.table, frame.board, frame.words
    *rows, last = _playing_rows(frame, scene, reader)
    if table.stop_votes:
        rows.append([frame.button(words("chat-vote-to-stop"), TableAction.VOTE_TO_STOP)])
    if board.menu not in menu.PAGES or table.changed_at >= board.menu_until:
        return [*rows, [*last, menu.more_button(frame)]]
    fold = frame.button(words("chat-menu-close"), TableAction.MORE, menu.CLOSED)
    return [*rows, [*last, fold], *menu.menu_rows(frame, board.menu, reader)]


def _playing_rows(frame: Frame, scene: Scene[Any], reader: PersonId | None) -> Keyboard:
    """⋯ goes at the end of the last."""
    stored, words = frame.stored, frame.words
    table = stored.table
    seat = None if reader is None else stored.seat_of(reader)
    if reader is not None and seat is None:
        return [*menu.seat_rows(frame), menu.bell(frame, reader)]
    if table.pause is not None:
        action = TableAction.RESUME if table.pause.until else TableAction.JOIN
        return [[frame.button(words("chat-resume"), action, style="primary")]]
    if can_skip(table):
        return [[frame.button(words("chat-skip"), TableAction.SKIP, style="primary")]]

    keys = BOARDS[table.game.id].keys(scene) if seat is None else own_keys(stored, seat, words)
    last = [frame.button(words("chat-my-cards"), TableAction.MY_CARDS)]
    if reader is None and open_seats(table):
        last = [
            frame.button(words("chat-my-cards-short"), TableAction.MY_CARDS),
            frame.button(words("chat-take-seat"), TableAction.TAKE_SEAT),
        ]
    return [*_buttons(frame, keys), last]


def _buttons(frame: Frame, keys: list[list[Key]]) -> Keyboard:
    table = frame.stored.table
    return [
        [frame.button(k.label, TableAction.KEY, key_value(table, k), k.style) for k in row] for row in keys
    ]
