"""What may follow `/tournament` for a weekly night, in any order: a day, a time, a city, and the game."""

import re
from itertools import pairwise

from bot.game_names import game_named
from bot.tournaments.typed import NotUnderstood, read_changes
from engine.table.commands import Refusal
from engine.tournament.state import ROUNDS
from features.nights.actions import NightPlan
from locales.languages import LANGUAGES
from locales.moments import take_city, take_time, weekday_named
from locales.words import words_for

_DOTTED_TIME = re.compile(r"(\d\d?)[.-](\d\d(?:[ap]m)?)", re.IGNORECASE)
_BARE_HOUR = re.compile(r"0\d|[89]|1\d|2[0-3]")
"""A smaller number is the rounds."""
_LIKE_A_TIME = re.compile(r"\S*\d(?::| ?[ap]m)\S*(?: ?(?:utc|gmt)? ?[-+]\S+)?", re.IGNORECASE)
_MOST_WORDS = 20


def is_about_night(typed: str) -> bool:
    """A single tournament has a date, so a day of the week means every week."""
    return any(_is_among(word, "weekly") or weekday_named(word) is not None for word in _words(typed))


def read_night(typed: str) -> NightPlan | NotUnderstood | Refusal:
    """Whatever it cannot place is named, a second day or time too."""
    words = _words(typed)
    if len(words) > _MOST_WORDS:
        return NotUnderstood(" ".join(words[_MOST_WORDS:]))
    as_typed = {_with_colon(word): word for word in words}
    words = [_with_colon(word) for word in words if not _is_among(word, "weekly")]
    day_word = next((word for word in words if weekday_named(word) is not None), None)
    if day_word is not None:
        words.remove(day_word)
    text = " ".join(words)
    if not _LIKE_A_TIME.search(text):
        text = " ".join(f"{word}:00" if _BARE_HOUR.fullmatch(word) else word for word in words)
    if isinstance(taken := take_time(text), Refusal):
        wrong = found[0] if (found := _LIKE_A_TIME.search(text)) else text
        return NotUnderstood(as_typed.get(wrong, wrong))
    time, words = taken[0], taken[1].split()
    zone = time.zone if time else None
    for start in range(len(words)):
        if zone is None:
            zone, words[start:] = take_city(words[start:])
    if stray := [word for word in words if _LIKE_A_TIME.fullmatch(word)]:
        return NotUnderstood(as_typed.get(stray[0], stray[0]))
    if number := _unclear_number(words, has_time=time is not None):
        return NotUnderstood(number)
    changes = read_changes(" ".join(_without_small_words(words)), 0, None)
    if isinstance(changes, NotUnderstood | Refusal):
        return changes
    return NightPlan(
        weekday_named(day_word) if day_word else None,
        time.on_the_clock if time else None,
        str(zone) if zone else None,
        changes.game,
        changes.rule_set,
        changes.rounds,
    )


def _unclear_number(words: list[str], *, has_time: bool) -> str | None:
    """One that cannot be the rounds, or is an hour of either half of the day, as in "at 7"."""
    for before, word in pairwise(["", *words]):
        is_hour = not has_time and _is_among(before, "small")
        if word.isdecimal() and (is_hour or word not in map(str, ROUNDS)):
            return word
    return None


def _without_small_words(words: list[str]) -> list[str]:
    """One that is part of a game's name stays, as in "Tails on Fire"."""
    return [
        word
        for index, word in enumerate(words)
        if not _is_among(word, "small") or (index and _is_inside_name(words[index - 1 : index + 2]))
    ]


def _is_inside_name(three: list[str]) -> bool:
    return len(three) == 3 and game_named(" ".join(three)) is not None


def _words(typed: str) -> list[str]:
    return typed.replace(",", " ").split()


def _with_colon(word: str) -> str:
    return f"{found[1]}:{found[2]}" if (found := _DOTTED_TIME.fullmatch(word)) else word


def _is_among(word: str, kind: str) -> bool:
    return any(word.casefold() in words_for(each)(f"chat-night-{kind}-words").split() for each in LANGUAGES)
