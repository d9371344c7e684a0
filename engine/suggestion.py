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
