"""A table's players, options and refusals in words, the same in the chat and the Mini App."""

from collections.abc import Mapping
from itertools import count, takewhile

from msgspec import Struct
from msgspec.structs import asdict

from engine.game import OptionValue, Seat
from engine.games import GAMES
from engine.table.clock import DEFAULT_PACE
from engine.table.commands import Refusal
from engine.table.facts import Member
from engine.table.lobby import suggests_other_rules
from engine.table.state import Table
from engine.table.why_placed import why_placed
from locales.languages import language_for
from locales.names import told_apart
from locales.words import Words, words_for


def player_names(
    table: Table,
    people: Mapping[Member, str],
    words: Words,
    longest: int = 64,
    computers_in: str | None = None,
) -> list[str]:
    """A name for each player, cut to `longest` characters. Equal names are numbered in order of arrival.

    `computers_in` is the table's language, if it has one: people in one chat must call a computer the same.
    """
    if computers_in is not None:
        words = words_for(language_for(computers_in))
    players = sorted(table.players, key=lambda p: (p.member is not None, p.member, p.look))
    plain = (
        words(f"{table.game.id}-computer-{p.look}") if p.member is None else people.get(p.member, "")
        for p in players
    )
    names = dict(zip((player.look for player in players), told_apart(plain, words, longest), strict=True))
    return [names[player.look] for player in table.players]


def refusal_text(refusal: Refusal, game_id: str, words: Words) -> str:
    if refusal.code == "illegal_move" and refusal.reason:
        for message_id in (f"{game_id}-why-{refusal.reason}", f"why-{refusal.reason}"):
            if words.has(message_id):
                return words(message_id)
    if refusal.code == "bad_message" and refusal.reason:
        return f"{words('refusal-bad_message')} {refusal.reason}"
    finer = f"refusal-{refusal.code}-{refusal.reason}"
    return words(finer if words.has(finer) else f"refusal-{refusal.code}")


def placing_text(table: Table, seat: Seat, words: Words) -> str:
    """A sentence to a seat's owner on why they placed as they did, in the game's own words if it has any."""
    why = why_placed(table, seat)
    general = f"placed-{why.cause}"
    finer = f"{table.game.id}-{general}"
    return words(finer if words.has(finer) else general, place=why.place, score=why.score, gap=why.gap)


def rules_advice(table: Table, words: Words) -> str | None:
    return words(f"{table.game.id}-rules-advice") if suggests_other_rules(table) else None


def phrases_of(game_id: str, words: Words) -> dict[str, str]:
    return {phrase: words(f"{game_id}-say-{phrase}") for phrase in GAMES[game_id].phrases}


def option_text(game_id: str, option: str, value: OptionValue, words: Words, *, hint: bool = False) -> str:
    return words(f"{game_id}-option-{option}-{str(value).lower()}{'-hint' if hint else ''}")


def rules_text(game_id: str, words: Words, options: Struct | None = None) -> list[tuple[str, str]]:
    """The rules that are in force under these options, else Rulebook, as titled paragraphs."""
    game = GAMES[game_id]
    chosen = asdict(game.read_options(game.rulebook) if options is None else options)
    in_force = {option: str(value).lower() for option, value in chosen.items()}
    numbers = takewhile(lambda number: words.has(f"{game_id}-rule-{number}"), count(1))
    return [
        (words(f"{game_id}-rule-{number}-title"), words(f"{game_id}-rule-{number}", **in_force))
        for number in numbers
    ]


def pace_text(turn_seconds: int | None, words: Words) -> str:
    seconds = turn_seconds or DEFAULT_PACE
    if seconds % 3600 == 0:
        return words("pace-hours", count=seconds // 3600)
    if seconds % 60 == 0 and seconds > 60:
        return words("pace-minutes", count=seconds // 60)
    return words("pace-seconds", count=seconds)


def privacy_text(record_days: int, profile_days: int, backup_days: int, words: Words) -> list[str]:
    return [
        words("privacy-games", count=record_days),
        words("privacy-profile", count=profile_days),
        words("privacy-seasons"),
        words("privacy-friends"),
        words("privacy-strangers"),
        words("privacy-never"),
        words("privacy-deletion"),
        words("privacy-bars"),
        *([words("privacy-backups", count=backup_days)] if backup_days else []),
    ]
