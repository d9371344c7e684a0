"""The figures in plain lines, the same in the owner's chat and on the command line."""

from collections.abc import Mapping, Sequence
from typing import get_args

from features.status.endings import Ending
from features.status.figures import Figures
from locales.words import Words

Section = list[str]
"""A heading, and its lines."""
_MOST_FAULTS = 5


def status_sections(periods: Mapping[str, Figures], words: Words) -> list[Section]:
    month = periods["month"]
    return _sections(words("owner-status-title"), list(periods.values()), month, words)


def digest_sections(week: Figures, week_before: Figures, words: Words) -> list[Section]:
    title = words("owner-digest-title", days=_days(week))
    return _sections(title, [week, week_before], week, words)


def _sections(title: str, columns: Sequence[Figures], in_detail: Figures, words: Words) -> list[Section]:
    rows = [
        f"{words(f'owner-figure-{name}')}: {' · '.join(str(getattr(each, name)) for each in columns)}"
        for name in ("games", "people", "came_back", "groups", "abandoned", "faults")
    ]
    doors = [_door_line(door, endings, words) for door, endings in in_detail.doors.items()]
    faults = [f"{count} × {what}" for what, count in in_detail.faults_by_kind.items()][:_MOST_FAULTS]
    sections = [
        [title, *rows],
        [words("owner-status-doors", days=_days(in_detail)), *doors],
        [words("owner-status-faults", days=_days(in_detail)), *faults],
    ]
    return [section for section in sections if len(section) > 1]


def _door_line(door: str, endings: Mapping[str, int], words: Words) -> str:
    told = (
        words(f"owner-ending-{each}", count=endings[each]) for each in get_args(Ending) if each in endings
    )
    return f"• {words(f'owner-door-{door}')}: {', '.join(told)}"


def _days(period: Figures) -> str:
    return f"{period.first_day:%d.%m}–{period.last_day:%d.%m}"
