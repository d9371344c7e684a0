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
from features.daily.actions import LINK, DailyStanding
from features.daily.days import DailyScore, GroupDay
from locales.daily import day_text, score_text
from locales.names import names_by_id
from locales.words import Words

IN_LIST, IN_REMINDER = "list", "reminder"
"""Where the reminder's switch stands, if not on the board of the table that it names."""
_MOST_GROUPS_SHOWN = 10


class DailyAction(StrEnum):
    LIST = "list"
    PLAY = "begin"
    """Today's deal of the game that it names."""
    OPEN = "open"
    """The table that it names, of whichever day."""
    SHARE = "share"
    UNDATED = "play"
    """Release 0.1.0 had it under Play, Continue and Result alike, so it must begin nothing."""
    REMIND = "on"
    STOP_REMINDING = "off"


class DailyTap(CallbackData, prefix="day"):
    action: DailyAction
    value: str = ""


class OwnDay(Struct, frozen=True):
    standing: DailyStanding
    groups: Sequence[tuple[str, GroupDay]] = ()


def own_post(days: Mapping[str, OwnDay], reader: int, words: Words, *, reminds: bool) -> Post:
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
        keyboard += filter(None, [_keys_for(game_id, standing, words)])
    if any(own.standing.streak for own in days.values()):
        parts.append(f"<i>{escaped(words('chat-daily-streak-how'))}</i>")
    return Post("\n\n".join(parts), [*keyboard, [reminder_key(IN_LIST, words, is_on=reminds)]])


def group_post(days: Mapping[str, GroupDay], day: date, words: Words, links: Links) -> Post:
    parts = [_title(day, words)]
    for game_id, group in days.items():
        names = names_by_id((row.person for row in group.rows), words)
        lines = [
            f"{place_mark(row.place)} {fenced(names[row.person.id])} · {_score(row, words)}"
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


def share_post(game_id: str, lines: str, words: Words, links: Links) -> Post:
    link = links.share_link(LINK + game_id, lines)
    return Post(
        escaped(lines), [[InlineKeyboardButton(text=words("chat-daily-send"), url=link, style="primary")]]
    )


def stopped_post(words: Words) -> Post:
    return Post(escaped(words("chat-daily-reminder-off")), [[list_key(words)]])


def standing_lines(standing: DailyStanding, words: Words) -> list[str]:
    if own := standing.own:
        place = words("chat-daily-place", place=own.place, of=standing.finishers)
        lines = [f"🌍 {place} · {words('chat-daily-score', score=_score(own, words))}"]
    elif standing.status == "new":
        lines = [words("chat-daily-finishers", count=standing.finishers)]
    else:
        lines = [words(f"chat-daily-{standing.status}")]
    return [*lines, words("chat-daily-streak", count=standing.streak)] if standing.streak else lines


def play_key(game_id: str, words: Words) -> InlineKeyboardButton:
    label = words("chat-daily-play", game=game_title(game_id, words))
    return button(label, DailyTap(action=DailyAction.PLAY, value=game_id), "primary")


def list_key(words: Words) -> InlineKeyboardButton:
    return button(words("chat-daily-key"), DailyTap(action=DailyAction.LIST))


def share_key(standing: DailyStanding, words: Words) -> list[InlineKeyboardButton]:
    """The lines are written at the tap, since a place changes all day."""
    if standing.own is None or standing.stored is None:
        return []
    tap = DailyTap(action=DailyAction.SHARE, value=standing.stored.code)
    return [button(words("chat-daily-share"), tap, "primary")]


def reminder_key(where: str, words: Words, *, is_on: bool) -> InlineKeyboardButton:
    tap = DailyTap(action=DailyAction.STOP_REMINDING if is_on else DailyAction.REMIND, value=where)
    return button(words("chat-daily-stop-reminding" if is_on else "chat-daily-remind"), tap)


def _title(day: date, words: Words) -> str:
    return bold(words("chat-daily-title", date=day_text(day, words)))


def _keys_for(game_id: str, standing: DailyStanding, words: Words) -> list[InlineKeyboardButton]:
    if standing.stored is None:
        return [play_key(game_id, words)] if standing.status == "new" else []
    tap = DailyTap(action=DailyAction.OPEN, value=standing.stored.code)
    if standing.status == "playing":
        return [button(words("chat-daily-continue", game=game_title(game_id, words)), tap, "primary")]
    return [button(f"{BOARDS[game_id].icon} {words('chat-daily-result')}", tap), *share_key(standing, words)]


def _score(own: DailyScore, words: Words) -> str:
    return score_text(own.score, words, is_out=own.is_out)
