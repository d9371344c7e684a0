"""Whole states that fit a view, for a rival that searches over what it cannot see."""

from engine.games import GAMES

WORLDS = {game.id: game.world for game in GAMES.values() if game.world}
