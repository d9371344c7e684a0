"""What may follow `/tournament`, in any order: a game, a rule set, the rounds, and a time."""

import re
from datetime import tzinfo
from typing import get_args

from msgspec import UNSET, Struct

from bot.game_names import game_named
from engine.game import RuleSet
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.tournament.state import ROUNDS
from features.tournaments.actions import Changes
from locales.languages import LANGUAGES
from locales.moments import take_time
from locales.words import words_for

_NUMBER = re.compile(r"(?<!\S)\d{1,6}(?!\S)")


class NotUnderstood(Struct, frozen=True):
    typed: str


def asks_for_results(typed: str) -> bool:
    return typed.strip().casefold() in {words_for(each)("chat-tournament-results-word") for each in LANGUAGES}


def read_changes(typed: str, now: Millis, zone: tzinfo | None) -> Changes | NotUnderstood | Refusal:
    """Whatever it cannot place is refused, so that no wish is dropped in silence."""
    if isinstance(taken := take_time(typed), Refusal):
        return taken
    time, rest = taken[0], taken[1].casefold()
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
        left = [word for word in taken[1].split() if word.casefold() in rest.split()]
        return NotUnderstood(
            " ".join([word for word in left if not game_named(word)] or left) or rest.strip()
        )
    starts_at = UNSET if time is None else time.moment(now, zone)
    if isinstance(starts_at, Refusal):
        return starts_at
    return Changes(GAMES.get(game_id or ""), rule_set, rounds, starts_at=starts_at)


def _rule_set_names() -> dict[str, RuleSet]:
    return {
        words_for(language)(f"rule-set-{each}").casefold(): each
        for language in LANGUAGES
        for each in get_args(RuleSet)
    }
