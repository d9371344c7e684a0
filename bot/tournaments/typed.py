"""What may follow `/tournament`, in any order: a game, a rule set, the rounds, and a time."""

import re
from datetime import UTC, datetime, timedelta, timezone
from typing import get_args

from msgspec import UNSET

from bot.game_names import game_named
from engine.game import RuleSet
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.tournament.state import ROUNDS
from features.tournaments.actions import Changes
from locales.languages import LANGUAGES
from locales.words import words_for

_TIME = re.compile(
    r"(?<!\S)(?:(?P<day>\d\d?)\.(?P<month>\d\d?) )?(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?P<zone> ?(?:utc|gmt)? ?(?P<sign>[-+])(?P<hours>\d\d?)(?::(?P<minutes>[0-5]\d))?| ?(?:utc|gmt))?(?!\S)"
)
_NUMBER = re.compile(r"(?<!\S)\d{1,6}(?!\S)")


def read_changes(typed: str, now: Millis, utc_offset_minutes: int | None) -> Changes | Refusal:
    """Whatever it cannot place is refused, so that no wish is dropped in silence."""
    rest = " ".join(typed.casefold().replace("−", "-").split())
    starts_at = None
    if time := _TIME.search(rest):
        rest = rest.replace(time[0], "", 1)
        if isinstance(moment := _moment(time, now, utc_offset_minutes), Refusal):
            return moment
        starts_at = moment
    rounds = None
    if number := _NUMBER.search(rest):
        rest, rounds = _NUMBER.sub("", rest, count=1), int(number[0])
        if rounds not in ROUNDS:
            return Refusal("bad_message", "rounds")
    rule_set = None
    for name, each in _rule_set_names().items():
        if rule_set is None and name in rest:
            rest, rule_set = rest.replace(name, "", 1), each
    game_id = game_named(rest)
    if rest.strip() and game_id is None:
        return Refusal("bad_message", "usage")
    return Changes(
        GAMES.get(game_id or ""), rule_set, rounds, starts_at=UNSET if starts_at is None else starts_at
    )


def _rule_set_names() -> dict[str, RuleSet]:
    return {
        words_for(language)(f"rule-set-{each}").casefold(): each
        for language in LANGUAGES
        for each in get_args(RuleSet)
    }


def _moment(time: re.Match[str], now: Millis, offset: int | None) -> Millis | Refusal:
    """The nearest such moment: at 23:00, 00:30 is tomorrow, and 22:00 is in the past."""
    if time["zone"]:
        offset = (int(time["hours"] or 0) * 60 + int(time["minutes"] or 0)) * (
            -1 if time["sign"] == "-" else 1
        )
    if offset is None:
        return Refusal("bad_time", "zone")
    try:
        here = datetime.fromtimestamp(now / 1000, UTC).astimezone(timezone(timedelta(minutes=offset)))
        today = here.replace(hour=int(time["hour"]), minute=int(time["minute"]), second=0, microsecond=0)
        if time["day"]:
            month = int(time["month"])
            year = here.year + (here.month - month > 6) - (month - here.month > 6)
            near = [today.replace(year=year, month=month, day=int(time["day"]))]
        else:
            near = [today + timedelta(days=days) for days in (-1, 0, 1)]
    except ValueError:
        return Refusal("bad_time")
    return round(min(near, key=lambda each: abs(each - here)).timestamp() * 1000)
