"""A streak: a person's own days on which they played, with one missed day in a week forgiven."""

from collections.abc import Set
from datetime import UTC, date, datetime, timedelta, tzinfo

from engine.table.facts import Millis

_DAY, _WEEK = timedelta(1), timedelta(7)


def own_day(moment: Millis, zone: tzinfo | None) -> date:
    return datetime.fromtimestamp(moment / 1000, zone or UTC).date()


def streak_of(played: Set[date], today: date) -> int:
    """Today is not missed yet. A later day counts too: it was played in a zone further east."""
    day, length = max([today - _DAY, *played]), 0
    forgiven: date | None = None
    while day in played or forgiven is None or forgiven - day >= _WEEK:
        if day in played:
            length += 1
        else:
            forgiven = day
        day -= _DAY
    return length
