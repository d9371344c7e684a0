"""The deal of the day in messages: one's own, a group's, and the reminder."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton
from msgspec import Struct

from bot.boards.registry import BOARDS, game_title
from bot.buttons import Keyboard, button
from bot.links import Links
from bot.results.posts import place_mark
from bot.text import Post, bold, escaped, fenced
from engine.games import GAMES
from features.daily.actions import LINK, DailyStanding, lines_to_share
from features.daily.days import GroupDay
from locales.daily import day_text
from locales.words import Words

IN_LIST, IN_REMINDER = "list", "reminder"
"""Where the reminder's switch stands, if not on the board of the table that it names."""
_MOST_GROUPS_SHOWN = 10


class DailyAction(StrEnum):
    LIST = "list"
    PLAY = "play"
    REMIND = "on"
    STOP_REMINDING = "off"


class DailyTap(CallbackData, prefix="day"):
    action: DailyAction
    value: str = ""


class OwnDay(Struct, frozen=True):
    standing: DailyStanding
    groups: Sequence[tuple[str, GroupDay]] = ()


def own_post(days: Mapping[str, OwnDay], reader: int, words: Words, links: Links, *, reminds: bool) -> Post:
    parts = [_title(next(iter(days.values())).standing.day, words), escaped(words("chat-daily-about"))]
    keyboard: Keyboard = []
    for game_id, own in days.items():
        standing, rule_set = own.standing, words(f"rule-set-{own.standing.rule_set}")
        lines = standing_lines(standing, words) + [
            words("chat-daily-in-group", title=fenced(title), place=row.place, of=group.finishers)
            for title, group in own.groups[:_MOST_GROUPS_SHOWN]
            for row in group.rows
            if row.person.id == reader
        ]
        parts.append("\n".join([bold(f"{game_title(game_id, words)} · {rule_set}"), *map(escaped, lines)]))
        if standing.status != "over":
            keyboard.append([play_key(game_id, words, is_begun=standing.status == "playing")])
        elif standing.stored is not None:
            label = f"{BOARDS[game_id].icon} {words('chat-daily-result')}"
            result = button(label, DailyTap(action=DailyAction.PLAY, value=game_id))
            keyboard.append([result, *share_key(game_id, standing, words, links)])
    return Post("\n\n".join(parts), [*keyboard, [reminder_key(IN_LIST, words, is_on=reminds)]])


def group_post(days: Mapping[str, GroupDay], day: date, words: Words, links: Links) -> Post:
    parts = [_title(day, words)]
    for game_id, group in days.items():
        lines = [
            f"{place_mark(row.place)} {fenced(row.person.name) or words('nameless-player')} · {row.score}"
            for row in group.rows
        ]
        if group.finishers > len(lines):
            lines.append(words("chat-daily-finishers", count=group.finishers))
        shown = lines or [words("chat-daily-nobody")]
        parts.append("\n".join([bold(game_title(game_id, words)), *map(escaped, shown)]))
    keyboard = [
        [
            InlineKeyboardButton(
                text=words("chat-daily-play", game=game_title(g, words)), url=links.table_link(LINK + g)
            )
        ]
        for g in days
    ]
    about = f"{words('chat-daily-about')} {words('chat-daily-group-how')}"
    return Post("\n\n".join([*parts, f"<i>{escaped(about)}</i>"]), keyboard)


def reminder_post(streak: int, words: Words, *, is_last: bool) -> Post:
    lines = [
        words("chat-daily-reminder"),
        *([words("chat-daily-streak", count=streak)] if streak > 1 else []),
        *([words("chat-daily-reminder-last")] if is_last else []),
    ]
    keyboard = [[play_key(game_id, words)] for game_id in BOARDS]
    return Post(escaped("\n".join(lines)), [*keyboard, [reminder_key(IN_REMINDER, words, is_on=True)]])


def stopped_post(words: Words) -> Post:
    return Post(escaped(words("chat-daily-reminder-off")), [[list_key(words)]])


def standing_lines(standing: DailyStanding, words: Words) -> list[str]:
    if own := standing.own:
        place = words("chat-daily-place", place=own.place, of=standing.finishers)
        lines = [f"🌍 {place} · {words('chat-daily-score', score=own.score)}"]
    elif standing.status == "new":
        lines = [words("chat-daily-finishers", count=standing.finishers)]
    else:
        lines = [words(f"chat-daily-{standing.status}")]
    return [*lines, words("chat-daily-streak", count=standing.streak)] if standing.streak else lines


def play_key(game_id: str, words: Words, *, is_begun: bool = False) -> InlineKeyboardButton:
    label = words("chat-daily-continue" if is_begun else "chat-daily-play", game=game_title(game_id, words))
    return button(label, DailyTap(action=DailyAction.PLAY, value=game_id), "primary")


def list_key(words: Words) -> InlineKeyboardButton:
    return button(words("chat-daily-key"), DailyTap(action=DailyAction.LIST))


def share_key(
    game_id: str, standing: DailyStanding, words: Words, links: Links
) -> list[InlineKeyboardButton]:
    if (lines := lines_to_share(GAMES[game_id], standing, words)) is None:
        return []
    link = links.share_link(LINK + game_id, lines)
    return [InlineKeyboardButton(text=words("chat-daily-share"), url=link, style="primary")]


def reminder_key(where: str, words: Words, *, is_on: bool) -> InlineKeyboardButton:
    tap = DailyTap(action=DailyAction.STOP_REMINDING if is_on else DailyAction.REMIND, value=where)
    return button(words("chat-daily-stop-reminding" if is_on else "chat-daily-remind"), tap)


def _title(day: date, words: Words) -> str:
    return bold(words("chat-daily-title", date=day_text(day, words)))
