"""The message that shows a group's weekly night, and the pages on which an admin sets it by keys."""

from datetime import date, datetime, time

from babel.dates import format_skeleton, get_day_names

from bot.boards.registry import BOARDS, game_title
from bot.buttons import Keyboard, Row, in_rows, ticked
from bot.text import Post, bold, escaped
from bot.tournaments.buttons import NightAction, night_button
from bot.tournaments.telling import moment
from engine.games import GAMES
from engine.tournament.state import ROUNDS
from features.nights.actions import NextNight
from features.nights.night import Night
from infra.clock import now_ms
from locales.words import Words
from locales.zones import city_of

TIMES = (
    [time(hour) for hour in range(10, 17)] + [time(h, m) for h in range(17, 23) for m in (0, 30)] + [time(23)]
)
ZONES = (
    *("Europe/Kyiv", "Europe/Warsaw", "Europe/Berlin"),
    *("Europe/London", "America/New_York", "America/Los_Angeles"),
)


def card(upcoming: NextNight | None, words: Words) -> Post:
    if upcoming is None:
        return days_page(None, words)
    local, night = upcoming.local, upcoming.local.night
    when = words(
        "chat-night-when",
        every=words("chat-night-every", weekday=night.day.weekday()),
        time=f"{night.on_the_clock:%H:%M}",
        city=city_of(local.zone, words.language),
    )
    terms = [game_title(night.game, words), words("chat-tournament-rounds", rounds=night.rounds)]
    terms += [words(f"rule-set-{night.rule_set}")] if night.rule_set and GAMES[night.game].club else []
    lines = [escaped(when), escaped(" · ".join(terms)), ""]
    if skipped := local.skipped_ahead(now_ms()):
        lines.append(escaped(words("chat-night-skipped", date=_date(skipped, words))))
        skip = night_button(
            words("chat-night-bring-back", date=_date(skipped, words)), NightAction.BRING_BACK
        )
    else:
        skip = night_button(
            words("chat-night-skip", date=_date(night.day, words)), NightAction.SKIP, night.day
        )
    if upcoming.starts_at is not None:
        lines.append(f"{escaped(words('chat-night-next'))} {moment(upcoming.starts_at)}")
    lines.append(escaped(words("chat-night-is-open" if upcoming.is_open else "chat-night-opens")))
    lines.append(escaped(words("chat-night-few")))
    move = night_button(words("chat-night-move"), NightAction.DAYS)
    options = night_button(words("chat-options"), NightAction.OPTIONS)
    end = night_button(words("chat-night-end"), NightAction.ASK_TO_END)
    return _post(lines, [[move, options], [skip], [end]], words)


def days_page(night: Night | None, words: Words) -> Post:
    names = get_day_names("abbreviated", "stand-alone", words.language)
    keys = [
        night_button(
            ticked(names[day].capitalize(), night is not None and night.day.weekday() == day),
            NightAction.TIMES,
            day,
        )
        for day in range(7)
    ]
    question = [words("chat-night-which-day"), words("chat-night-or-type")]
    lines = question if night else [words("chat-night-pitch"), "", *question]
    return _post(
        [escaped(line) for line in lines], [*in_rows(keys, 4), *([_back(words)] if night else [])], words
    )


def times_page(weekday: int, words: Words) -> Post:
    keys = [night_button(f"{each:%H:%M}", NightAction.SET, f"{weekday} {each:%H%M}") for each in TIMES]
    question = words("chat-night-which-time", every=words("chat-night-every", weekday=weekday))
    lines = [escaped(question), escaped(words("chat-night-or-type"))]
    return _post(lines, [*in_rows(keys, 4), _back(words, NightAction.DAYS)], words)


def zones_page(day_and_time: str, words: Words) -> Post:
    keys = [night_button(city_of(z, words.language), NightAction.SET, f"{day_and_time} {z}") for z in ZONES]
    lines = [escaped(words("chat-night-which-zone")), escaped(words("chat-night-or-type"))]
    return _post(lines, [*in_rows(keys, 3), _back(words, NightAction.DAYS)], words)


def options_page(night: Night, words: Words) -> Post:
    games = [night_button(ticked(game_title(g, words), g == night.game), NightAction.GAME, g) for g in BOARDS]
    rounds = [night_button(ticked(str(n), n == night.rounds), NightAction.ROUNDS, n) for n in ROUNDS]
    done = night_button(words("chat-options-done"), NightAction.CARD)
    return _post([escaped(words("chat-night-options"))], [games, rounds, [done]], words)


def ending_page(words: Words) -> Post:
    """Its No is at the bottom, where a second tap on End lands."""
    yes = night_button(words("chat-night-end-yes"), NightAction.END, style="danger")
    no = night_button(words("chat-tournament-change-no"), NightAction.CARD)
    return _post([escaped(words("chat-night-end-question"))], [[yes], [no]], words)


def ended_post(why: str, words: Words) -> Post:
    return _post([escaped(why)], [[night_button(words("chat-night-set"), NightAction.DAYS)]], words)


def _post(lines: list[str], keys: Keyboard, words: Words) -> Post:
    return Post("\n".join([bold(words("chat-night-title")), *lines]), keys)


def _back(words: Words, to: NightAction = NightAction.CARD) -> Row:
    return [night_button(words("chat-night-back"), to)]


def _date(day: date, words: Words) -> str:
    return format_skeleton("MMMMd", datetime.combine(day, time()), locale=words.language)
