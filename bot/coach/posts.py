"""The coach's review as a message, and the keys that lead to it and from it."""

from dataclasses import replace
from typing import Any

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton, WebAppInfo

from bot.boards.frame import Addition, Frame
from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import MenuAction, MenuTap, button
from bot.links import Links
from bot.text import Post, bold, escaped
from engine.review import Judged, can_review, chances_by_round
from engine.table.record import steps_of
from features.coach.actions import Reviewed
from infra.chat.places import Private
from infra.table_store.origin import FromRetry
from locales.coaching import move_text, verdict_text, why_text
from locales.words import Words

REVIEW = "review-"
"""Before a table's code in a link, it asks for the review of one's own seat."""


class ReviewTap(CallbackData, prefix="c"):
    code: str
    retry_from: int | None = None
    """With none, it asks for the review."""


async def on_boards(_: object, frame: Frame) -> Addition | None:
    """A result leads to its review, and a retry says that it is one."""
    words, is_over = frame.words, frame.stored.table.status == "over"
    rows = [_review_key(frame)] if is_over else []
    if not isinstance(frame.stored.origin, FromRetry):
        return Addition(rows=rows) if is_over else None
    play = button(words("chat-play"), MenuTap(action=MenuAction.MENU), "primary")
    ways_on = [[play]] if is_over and isinstance(frame.board.place, Private) else []
    return Addition([words("chat-retry")], ways_on=ways_on, rows=rows)


def _review_key(frame: Frame) -> list[InlineKeyboardButton]:
    """For a result. From a shared chat it leads to the reader's own."""
    stored, place, label = frame.stored, frame.board.place, frame.words("chat-review")
    if not can_review(stored.table.game):
        return []
    if not isinstance(place, Private):
        return [InlineKeyboardButton(text=label, url=frame.links.start_link(REVIEW + stored.code))]
    return [] if stored.seat_of(place.chat_id) is None else [button(label, ReviewTap(code=stored.code))]


def review_post(reviewed: Reviewed, links: Links, words: Words) -> Post:
    stored, marked = reviewed.stored, list(enumerate(reviewed.marked, 1))
    title = words("chat-review-title", game=game_title(stored.table.game.id, words))
    parts = [f"{bold(title)}\n{escaped(verdict_text(reviewed.own, words))}"]
    if chances := chances_by_round(reviewed.whole):
        by_round = " · ".join(f"{each.round}:\u00a0{_percent(each.chance)}" for each in chances)
        parts.append(f"{bold(words('chat-review-chances'))}\n{by_round}")
    steps = steps_of(stored.table)
    parts += [_decision(reviewed, number, each, steps[each.move].state, words) for number, each in marked]
    parts.append(escaped(words("chat-review-how")))
    if reviewed.not_own:
        parts.append(escaped(words("chat-review-not-yours")))
    keyboard = [
        [
            button(
                words("chat-review-retry", number=number, round=each.round),
                ReviewTap(code=stored.code, retry_from=each.move),
            )
        ]
        for number, each in marked
    ]
    if app := links.app_link(REVIEW + stored.code):
        keyboard.append([InlineKeyboardButton(text=words("chat-review-in-app"), web_app=WebAppInfo(url=app))])
    return Post("\n\n".join(parts), keyboard)


def _decision(reviewed: Reviewed, number: int, judged: Judged[Any], state: Any, words: Words) -> str:
    """It begins with what the board showed at that move."""
    game = reviewed.stored.table.game
    board = BOARDS[game.id]
    scene = replace(scene_of(reviewed.stored, None, words), view=game.view(state, reviewed.seat))
    names, position = scene.names, f"{board.prompt(scene)}\n👁 {board.hand(scene, {})}"

    def line(message_id: str, move: object, chance: float) -> str:
        return words(message_id, move=move_text(move, game, names, words), chance=_percent(chance))

    heading = "chat-review-mistake" if judged.is_clear else "chat-review-best"
    lines = [
        line("chat-review-played", judged.played, judged.chance - judged.loss),
        line("chat-review-better", judged.best, judged.chance)
        if judged.is_clear
        else line("chat-review-next-best", judged.next_best, judged.chance - judged.lead),
    ]
    if judged.why is not None:
        lines.append(why_text(judged.why, game, names, words))
    title = bold(words(heading, number=number, heading=board.heading(scene)))
    return "\n".join([title, f"<blockquote>{escaped(position)}</blockquote>", *map(escaped, lines)])


def _percent(chance: float) -> str:
    return f"{int(chance * 100 + 0.5)}%"
