"""A person's statistics as a message, and the rows of a group's lists."""

from collections.abc import Mapping, Sequence

from bot.boards.registry import BOARDS, game_title
from bot.buttons import Row
from bot.links import Links
from bot.text import Post, bold, escaped, fenced
from features.results.career import Career, PastGame, recent_games
from infra.clock import now_ms
from locales.words import Words

_MOST_ROWS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def statistics_post(
    name: str,
    careers: Mapping[str, Career],
    words: Words,
    links: Links | None,
    rivals: Mapping[str, Sequence[str]] = {},
    keys: Sequence[Row] = (),
) -> Post:
    """`links` is None in a group, where a link would open a person's other games to everybody.

    `rivals` are by a game's code.
    """
    parts = [bold(words("chat-stats-title", name=fenced(name or words("nameless-player"))))]
    parts += [_career(game_id, careers[game_id], words) for game_id in BOARDS if game_id in careers]
    if recent := recent_games(careers):
        rows = [
            _past_game(game, rivals.get(game.code, ()), words, links)
            for game in recent[: _MOST_ROWS if links else 3]
        ]
        parts.append("\n".join([bold(words("chat-stats-recent")), *rows]))
    else:
        parts.append(escaped(words("chat-stats-none")))
    return Post("\n\n".join(parts), [*keys])


def _career(game_id: str, career: Career, words: Words) -> str:
    if career.rating is None:
        rating = words("chat-stats-unrated")
    else:
        rating = words(
            "chat-stats-provisional" if career.is_provisional else "chat-stats-rating",
            rating=str(career.rating),
        )
    counts = words(
        "chat-stats-counts",
        played=career.played,
        won=career.won,
        streak=career.streak,
        best=career.best_streak,
    )
    return "\n".join([bold(game_title(game_id, words)), escaped(counts), escaped(rating)])


def _past_game(game: PastGame, rivals: Sequence[str], words: Words, links: Links | None) -> str:
    placing = game.placing
    outcome = (
        words("chat-stats-left")
        if placing.left
        else words("chat-stats-place", place=placing.place, seats=game.seats)
    )
    parts = [escaped(f"{BOARDS[game.game].icon} {outcome}{' 🏆' if placing.won else ''}")]
    if game.rating_change is not None:
        parts.append(f"{game.rating_change:+}".replace("-", "−"))
    if rivals:
        parts.append(escaped(", ".join(map(fenced, rivals))))
    if links is not None and now_ms() < game.kept_until:
        parts.append(
            f'<a href="{escaped(links.replay_link(game.code))}">{escaped(words("chat-stats-replay"))}</a>'
        )
    return " · ".join(parts)


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")
