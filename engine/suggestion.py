"""A computer player's move that can be asked for again."""

from random import Random
from typing import Any

import msgspec

from engine.game import Level, Sight
from engine.games import GAMES


def suggest(game_id: str, sight: Sight[Any, Any, Any], level: Level, seed: int | str) -> Any:
    """The same for the same seed and sight. The sight is mixed in, or a seed would always bluff alike."""
    rng = Random(msgspec.json.encode((str(seed), sight.view, sight.own_moves)))
    return GAMES[game_id].computer(sight, level, rng)


def hint(game_id: str, sight: Sight[Any, Any, Any], seed: int | str) -> Any:
    """The move that `hard` likes best, which is also the one that a review would advise."""
    mind = GAMES[game_id].mind
    if mind and len(sight.legal) > 1:
        return mind().opinion(sight).favourite
    return suggest(game_id, sight, "hard", seed)
