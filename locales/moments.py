"""A time as people type it: `20:30`, `7pm`, `26.12 19:00`, with a city or an offset after it if they like.

And a day of the week, in any of our languages.
"""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from msgspec import Struct

from engine.table.commands import Refusal
from engine.table.facts import Millis
from locales.languages import LANGUAGES
from locales.zones import zone_named

_TIME = re.compile(
    r"(?<!\S)(?:(?P<day>\d\d?)\.(?P<month>\d\d?) )?"
    r"(?P<hour>\d\d?)(?=:| ?[ap]m)(?::(?P<minute>\d\d))?(?: ?(?P<half>[ap])m)?"
    r"(?P<offset> ?(?:utc|gmt)? ?(?P<sign>[-+])(?P<hours>\d\d?)(?::(?P<minutes>[0-5]\d))?| ?(?:utc|gmt))?"
    r"(?!\S)",
    re.IGNORECASE,
)
_MOST_WORDS_IN_A_CITY = 4
_CASE_ENDINGS = ("s", "а", "у", "ю", "і", "и", "ы", "е", "я", "ам", "ям", "ах", "ях", "га", "гам", "гах")
_SHORTEST_DAY = 3


class TypedTime(Struct, frozen=True):
    on_the_clock: time
    month_and_day: tuple[int, int] | None = None
    zone: tzinfo | None = None
    """If one was typed after it."""

    def moment(self, now: Millis, usual_zone: tzinfo | None) -> Millis | Refusal:
        """A bare time is the next such moment. A date is in the nearest year, so it may be past."""
        if (zone := self.zone or usual_zone) is None:
            return Refusal("bad_time", "zone")
        today = datetime.fromtimestamp(now / 1000, zone).date()
        if self.month_and_day is None:
            return next_at(self.on_the_clock, zone, now)
        month, day = self.month_and_day
        year = today.year + (today.month - month > 6) - (month - today.month > 6)
        try:
            return moment_of(date(year, month, day), self.on_the_clock, zone)
        except ValueError:
            return Refusal("bad_time")


def take_time(typed: str) -> tuple[TypedTime | None, str] | Refusal:
    """The first time in a text, and the rest of the text."""
    text = " ".join(typed.replace("−", "-").split())
    if (found := _TIME.search(text)) is None:
        return None, text
    try:
        on_the_clock, zone = _on_the_clock(found), _offset(found)
    except ValueError:
        return Refusal("bad_time")
    after = text[found.end() :].split()
    if zone is None:
        zone, after = take_city(after)
    month_and_day = (int(found["month"]), int(found["day"])) if found["day"] else None
    return TypedTime(on_the_clock, month_and_day, zone), " ".join([*text[: found.start()].split(), *after])


def moment_of(day: date, on_the_clock: time, zone: tzinfo) -> Millis:
    """A time that the clocks skip comes an hour later. One that they show twice is the first."""
    return round(datetime.combine(day, on_the_clock, zone).timestamp() * 1000)


def next_at(on_the_clock: time, zone: tzinfo, now: Millis) -> Millis:
    return min(each for each in _around(on_the_clock, zone, now) if each > now)


def last_at(on_the_clock: time, zone: tzinfo, now: Millis) -> Millis:
    """It may be `now`."""
    return max(each for each in _around(on_the_clock, zone, now) if each <= now)


def next_weekday(weekday: int, on_the_clock: time, zone: tzinfo, now: Millis) -> date:
    """The first such day, Monday being 0, on which that time is still to come."""
    today = datetime.fromtimestamp(now / 1000, zone).date()
    day = today + timedelta((weekday - today.weekday()) % 7)
    return day if moment_of(day, on_the_clock, zone) > now else day + timedelta(7)


def weekday_named(word: str) -> int | None:
    """As in `Fri`, `Fridays`, `пт`, `пятницам` or `щоп’ятниці`. Monday is 0."""
    return _weekdays_by_name().get(_letters(word).removeprefix("що"))


def zone_called(name: str) -> tzinfo:
    """The inverse of `str`, for the zones that can be typed: `Europe/Kyiv` or `UTC+05:30`."""
    is_offset = name.startswith(("UTC+", "UTC-"))
    return (datetime.strptime(name, "UTC%z").tzinfo if is_offset else None) or ZoneInfo(name)


def take_city(words: list[str]) -> tuple[tzinfo | None, list[str]]:
    """The city with which these words begin, and the rest of them."""
    for length in range(min(len(words), _MOST_WORDS_IN_A_CITY), 0, -1):
        if zone := zone_named(" ".join(words[:length])):
            return ZoneInfo(zone), words[length:]
    return None, words


@cache
def _weekdays_by_name() -> dict[str, int]:
    """Babel knows only the nominative, so the other cases are made from its stem."""
    found: dict[str, int] = {}
    for language in LANGUAGES:
        for weekday, full in get_day_names("wide", locale=language).items():
            name = _letters(full)
            stem = re.sub("[аяе]$|о(?=к$)", "", name)
            names = [_letters(get_day_names("abbreviated", locale=language)[weekday])]
            names += [name[:length] for length in range(_SHORTEST_DAY, len(name) + 1)]
            found |= dict.fromkeys([*names, *(stem + ending for ending in _CASE_ENDINGS)], weekday)
    return found


def _letters(word: str) -> str:
    return re.sub("[.'’ʼ`]", "", word.casefold())


def _around(on_the_clock: time, zone: tzinfo, now: Millis) -> list[Millis]:
    today = datetime.fromtimestamp(now / 1000, zone).date()
    return [moment_of(today + timedelta(days), on_the_clock, zone) for days in range(-2, 2)]


def _on_the_clock(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    return time(hour, int(found["minute"] or 0))


def _offset(found: re.Match[str]) -> tzinfo | None:
    if not found["offset"]:
        return None
    ahead = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
    return timezone(-ahead if found["sign"] == "-" else ahead)
