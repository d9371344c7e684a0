"""What the arena takes a player to be."""

from collections.abc import Callable
from random import Random
from typing import Any

from engine.game import Sight

Player = Callable[[Sight[Any, Any, Any], Random], Any]


class BadPlayer(Exception):
    """It cannot be found, or does not keep the rules. The text names it."""
