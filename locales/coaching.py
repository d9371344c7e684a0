"""A review in words, the same in the chat and in the Mini App. All of it speaks to the seat reviewed."""

from collections.abc import Sequence
from typing import Any

from engine.game import AnyGame
from engine.review import Review, costliest, verdict
from engine.story import Phrase
from locales.story import phrase_text
from locales.words import Words


def move_text(move: Any, game: AnyGame, names: Sequence[str], words: Words) -> str:
    """A label such as "Bid 7". The move may be the game's own value, or decoded JSON."""
    return phrase_text(game.name_move(game.read_move(move)), game.id, names, words)


def why_text(why: Phrase, game: AnyGame, names: Sequence[str], words: Words) -> str:
    """One sentence about the position before the move. It suits a mistake and a good decision alike."""
    return phrase_text(why, game.id, names, words)


def verdict_text(review: Review[Any], words: Words) -> str:
    worst = costliest(review)
    return words(f"coach-verdict-{verdict(review)}", round=worst[0].round if worst else 0)
