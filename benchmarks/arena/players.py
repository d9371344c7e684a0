"""Everybody who can enter the arena, by name."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import resolve_name
from random import Random
from typing import Any

from benchmarks.arena.exploiter import exploiter
from benchmarks.arena.player import BadPlayer, Player
from engine.game import LEVELS, AnyGame, Sight
from engine.review import judge


def habits(game: AnyGame) -> dict[str, Player]:
    found: dict[str, Player] = import_module(f"benchmarks.arena.{game.id}_habits").HABITS
    return found


def player_named(game: AnyGame, name: str) -> Player:
    """`random`, a level, a habit, `coached`, `exploiter`, `ismcts:<milliseconds>` or `module:function`."""
    if name == "random":
        return lambda sight, rng: rng.choice(sight.legal)
    if level := next((level for level in LEVELS if level == name), None):
        return lambda sight, rng: game.computer(sight, level, rng)
    if name == "coached":
        return lambda sight, rng: _coached(game, sight, rng)
    if name == "exploiter":
        return exploiter(game)
    if name.startswith("ismcts:"):
        # OpenSpiel is installed only for this rival.
        if find_spec("pyspiel") is None:
            raise BadPlayer("ISMCTS needs OpenSpiel: pip install open_spiel")
        from benchmarks.arena.ismcts import ismcts_player

        return ismcts_player(game, float(name.partition(":")[2]))
    if ":" in name:
        return _imported(name)
    if name not in habits(game):
        raise BadPlayer(
            f"No player is called {name!r}. "
            f"Try random, a level, coached, exploiter, module:function, or: {', '.join(habits(game))}."
        )
    return habits(game)[name]


def _imported(name: str) -> Player:
    try:
        player: Player = resolve_name(name)
    except Exception as error:
        raise BadPlayer(f"The player {name!r} cannot be imported: {type(error).__name__}: {error}") from None
    if not callable(player):
        raise BadPlayer(f"The player {name!r} is not a function.")
    return player


def _coached(game: AnyGame, sight: Sight[Any, Any, Any], rng: Random) -> Any:
    """`normal`, with the coach's move wherever a review would have marked its own."""
    judged = judge(game, sight, sight.view.own.seat, game.computer(sight, "normal", rng), seed=0)
    return judged.best if judged.is_clear else judged.played
