"""The games on offer, by id."""

from engine.cold import COLD
from engine.game import AnyGame
from engine.tails import TAILS

GAMES: dict[str, AnyGame] = {TAILS.id: TAILS, COLD.id: COLD}
