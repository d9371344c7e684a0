"""What the owner sees of reports and bars: one person, or the list."""

from collections.abc import Sequence
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.buttons import button
from bot.text import LONGEST_NAME, Post, bold, escaped, fenced
from features.strangers.reports import Reported
from locales.names import shortened
from locales.words import Words


class ReportAction(StrEnum):
    PAGE = "page"
    SHOW = "show"
    BAR = "bar"
    LIFT = "lift"
    DISMISS = "dismiss"
    REOPEN = "reopen"


class ReportTap(CallbackData, prefix="rp"):
    action: ReportAction
    value: str
    """A person's id, or a page."""


def person_post(about: Reported, words: Words) -> Post:
    """Each key is followed by the one that undoes it."""
    person_id = about.person_id
    lines = [bold(words("chat-report-title", count=about.reports))]
    lines += [
        escaped(words("chat-report-name", name=fenced(name) or words("nameless-player")))
        for name in about.names
    ]
    if about.reports and not about.names:
        lines.append(escaped(words("chat-report-name-deleted")))
    lines.append(f"Telegram ID: <code>{person_id}</code>")
    if about.is_barred:
        lines += ["", escaped(words("chat-report-barred"))]
        keys = [[_key(words("chat-report-lift"), ReportAction.LIFT, person_id)]]
    else:
        keys = [[_key(words("chat-report-bar"), ReportAction.BAR, person_id)]]
        if about.is_open:
            keys.append([_key(words("chat-report-dismiss"), ReportAction.DISMISS, person_id)])
        elif about.reports:
            lines += ["", escaped(words("chat-report-dismissed"))]
            keys.append([_key(words("chat-report-reopen"), ReportAction.REOPEN, person_id)])
    return Post("\n".join(lines), [*keys, [_key(words("chat-reports-all"), ReportAction.PAGE, 0)]])


def list_post(people: Sequence[Reported], next_page: int | None, words: Words) -> Post:
    def label(about: Reported) -> str:
        name = next(filter(None, about.names), "")
        return fenced(shortened(name, LONGEST_NAME)) or str(about.person_id)

    def line(about: Reported) -> str:
        names = [escaped(fenced(name)) for name in about.names[:1] if name]
        count = [escaped(words("chat-reports-count", count=about.reports))] if about.reports else []
        return " · ".join([f"<code>{about.person_id}</code>", *names, *count])

    reported, barred = (
        [each for each in people if not each.is_barred],
        [each for each in people if each.is_barred],
    )
    parts = [
        "\n".join([bold(words(title)), *map(line, some)])
        for title, some in (("chat-reports-open", reported), ("chat-reports-barred", barred))
        if some
    ]
    keys = [[_key(f"🚩 {label(each)}", ReportAction.SHOW, each.person_id)] for each in reported]
    keys += [
        [_key(words("chat-reports-lift", name=label(each)), ReportAction.LIFT, each.person_id)]
        for each in barred
    ]
    if next_page is not None:
        keys.append([_key(words("chat-friends-more"), ReportAction.PAGE, next_page)])
    text = [*(parts or [escaped(words("chat-reports-none"))]), escaped(words("chat-reports-by-id"))]
    return Post("\n\n".join(text), keys)


def _key(label: str, action: ReportAction, value: int) -> InlineKeyboardButton:
    return button(label, ReportTap(action=action, value=str(value)))
