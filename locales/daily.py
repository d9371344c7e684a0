"""The deal of the day in words."""

from datetime import date

from locales.words import Words

_SQUARES = 5


def day_text(day: date, words: Words) -> str:
    return words("chat-daily-date", day=day.day, month=day.month)


def shared_lines(
    game_id: str, day: date, words: Words, *, score: int, won: bool, place: int, of: int, streak: int
) -> str:
    """Totals alone. The computers answer everybody alike, so a rival's score or a round is a tip."""
    filled = 1 + (_SQUARES - 1) * (of - place) // (of - 1) if of > 1 else _SQUARES
    lines = [
        words("chat-daily-share-title", game=words(f"{game_id}-name"), date=day_text(day, words)),
        words("chat-daily-share-won" if won else "chat-daily-share-lost", score=score),
        f"{'🟩' * filled}{'⬜' * (_SQUARES - filled)} {words('chat-daily-place', place=place, of=of)}",
        *([words("chat-daily-streak", count=streak)] if streak > 1 else []),
        words("chat-daily-share-dare"),
    ]
    return "\n".join(lines)
