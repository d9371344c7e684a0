"""The deal of the day in words."""

from datetime import date
from typing import Literal

from locales.words import Words

Outcome = Literal["won", "shared", "drawn", "lost"]
"""Against the computers. A drawn game is nobody's win."""
_SQUARES = 5


def day_text(day: date, words: Words) -> str:
    return words("chat-daily-date", day=day.day, month=day.month)


def score_text(score: int, words: Words, *, is_out: bool) -> str:
    """It says why a higher score may stand lower."""
    return words("chat-daily-score-out", score=score) if is_out else str(score)


def shared_lines(
    game_id: str,
    day: date,
    words: Words,
    *,
    score: int,
    outcome: Outcome,
    is_out: bool,
    place: int,
    of: int,
    streak: int,
) -> str:
    """Totals alone. The computers answer everybody alike, so a rival's score or a round is a tip."""
    filled = 1 + (_SQUARES - 1) * (of - place) // (of - 1) if of > 1 else _SQUARES
    filled = filled if score else 0
    lines = [
        words("chat-daily-share-title", game=words(f"{game_id}-name"), date=day_text(day, words)),
        words(f"chat-daily-share-{outcome}", score=score_text(score, words, is_out=is_out)),
        f"{'🟩' * filled}{'⬜' * (_SQUARES - filled)} {words('chat-daily-place', place=place, of=of)}",
        *([words("chat-daily-streak", count=streak)] if streak > 1 else []),
        words("chat-daily-share-dare"),
    ]
    return "\n".join(lines)
