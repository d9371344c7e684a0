"""The phrases that a tournament's messages and answers share. Plain text, unless they say HTML."""

from datetime import UTC, datetime
from functools import lru_cache

from bot.boards.registry import game_title
from bot.text import bold, escaped, fenced
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.tournament.standings import champions
from engine.tournament.state import Entrant, Tournament
from features.tournaments.stored_tournament import StoredTournament
from infra.accounts.people import Person, PersonId
from locales.names import told_apart
from locales.telling import refusal_text
from locales.words import Words

LONGEST_NAME = 20
_MOST_CHAMPIONS = 6
_OWN_WORDS = {"not_host": "chat-tournament-not-host", "bad_message": "chat-tournament-bad-rounds"}


def title(stored: StoredTournament, words: Words) -> str:
    """HTML."""
    heading = "chat-night-tournament" if stored.state.weekly else "chat-tournament-title"
    return bold(words(heading, game=game_title(stored.state.game, words)))


def moment(at: Millis) -> str:
    """HTML, which each reader's client shows in their own time zone."""
    fallback = datetime.fromtimestamp(at // 1000, UTC).strftime("%d.%m %H:%M UTC")
    return f'<tg-time unix="{at // 1000}" format="wDt">{escaped(fallback)}</tg-time>'


def start_line(starts_at: Millis | None, words: Words) -> str:
    """HTML."""
    if starts_at is None:
        return escaped(words("chat-tournament-host-starts"))
    return f"{escaped(words('chat-tournament-starts'))} {moment(starts_at)}"


def reminder(state: Tournament, words: Words) -> str:
    """HTML."""
    assert state.starts_at is not None
    return f"{escaped(words('chat-tournament-reminder'))} {moment(state.starts_at)}"


def new_plan(stored: StoredTournament, words: Words) -> str:
    """HTML."""
    news = words("chat-tournament-replanned", game=game_title(stored.state.game, words))
    return f"{escaped(news)}\n{start_line(stored.state.starts_at, words)}"


def name_of(stored: StoredTournament, entrant: Entrant, words: Words) -> str:
    return _names(stored.people, words)[entrant]


@lru_cache(16)
def _names(people: tuple[Person, ...], words: Words) -> list[str]:
    """Hundreds of messages show the same entrants."""
    return [fenced(name) for name in told_apart((person.name for person in people), words, LONGEST_NAME)]


def with_the_rest(listed: str, more: int, words: Words) -> str:
    return f"{listed} {words('chat-tournament-more', count=more)}" if more > 0 else listed


def listed(stored: StoredTournament, entrants: list[Entrant], most: int, words: Words) -> str:
    names = ", ".join(name_of(stored, each, words) for each in entrants[:most])
    return with_the_rest(names, len(entrants) - most, words)


def verdict(stored: StoredTournament, words: Words) -> str:
    """How it ended."""
    if stored.state.weekly and stored.state.closed_because == "too_few":
        return words("chat-night-too-few")
    if stored.state.status == "closed":
        return words(f"chat-tournament-closed-{stored.state.closed_because}")
    winners = champions(stored.standings)
    names = listed(stored, winners, _MOST_CHAMPIONS, words)
    return words("chat-tournament-champions", count=len(winners), names=names)


def own_place(stored: StoredTournament, person_id: PersonId, words: Words) -> str:
    standings, entrant = stored.standings, stored.entrant_of(person_id)
    if (own := next((each for each in standings if each.entrant == entrant), None)) is None:
        return words("chat-tournament-not-in")
    if not stored.state.has_scores:
        return words("chat-tournament-no-places")
    return words("chat-tournament-own-place", place=own.place, of=len(standings), points=own.points)


def told_refusal(refusal: Refusal, words: Words) -> str:
    return words(_OWN_WORDS[refusal.code]) if refusal.code in _OWN_WORDS else refusal_text(refusal, "", words)
