"""A game's name as people type it."""

import re

from engine.games import GAMES
from locales.languages import LANGUAGES
from locales.words import words_for

_SHORTEST = 3
_MOST_WORDS_READ = 20


def game_named(typed: str) -> str | None:
    """The one game whose id, or name in any language, has a word that begins this way."""
    wanted = "".join(_words(typed))
    # "Let's play a game" is not about Cold Games.
    common = (word for language in LANGUAGES for word in _words(words_for(language)("chat-any-game")))
    if any(word.startswith(wanted) for word in common):
        return None
    found = {
        game_id
        for game_id in GAMES
        for name in (game_id, *(words_for(language)(f"{game_id}-name") for language in LANGUAGES))
        for start in range(len(_words(name)))
        if "".join(_words(name)[start:]).startswith(wanted)
    }
    return found.pop() if len(found) == 1 and len(wanted) >= _SHORTEST else None


def game_mentioned(sentence: str) -> str | None:
    """By its longest word that names one."""
    words = _words(re.sub(r"@\w+", "", sentence))[:_MOST_WORDS_READ]
    return next(filter(None, map(game_named, sorted(words, key=len, reverse=True))), None)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
