"""Playing moves out in worlds that look the same from one seat."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from engine.game import AnyGame, Seat, Sight
from engine.trials import Trial, Worlds

STAGES = ((16, 3600), (5, 2400), (2, 2000))
"""How many moves each stage keeps, and how many games it shares among those that enter it."""
SLOW_EFFORT = 1 / 25
"""For a game that is played out move by move."""


@dataclass(frozen=True)
class Trier:
    game: AnyGame
    sight: Sight[Any, Any, Any]
    seat: Seat
    rng: np.random.Generator
    effort: float

    def narrow(self, moves: Sequence[Any]) -> Sequence[Any]:
        """The two most promising. Of more than two, the better comes first."""
        totals = dict.fromkeys(moves, 0.0)
        for kept, games in STAGES:
            if len(moves) > kept:
                for trial in self.try_out(moves, games / len(moves)):
                    totals[trial.move] += float(trial.shares.sum())
                moves = sorted(moves, key=totals.__getitem__, reverse=True)[:kept]
        return moves

    def try_out(self, moves: Sequence[Any], worlds: float) -> list[Trial[Any]]:
        """Each call draws new worlds, and tries every move in all of them."""
        if self.game.play_out:
            return self.game.play_out(self.sight, Worlds(moves, math.ceil(worlds * self.effort), self.rng))
        seeds = self.rng.integers(2**63, size=math.ceil(worlds * self.effort * SLOW_EFFORT)).tolist()
        return [Trial(move, np.array([self._share(move, Random(seed)) for seed in seeds])) for move in moves]

    def _share(self, move: Any, rng: Random) -> float:
        """Of the win in one world, where `normal` computers make all later moves."""
        game = self.game
        assert game.world is not None
        state = game.world(self.sight, rng)
        assert game.view(state, self.seat) == self.sight.view, "the world does not fit the view"
        seat, events, past = self.seat, tuple(self.sight.events), {self.seat: tuple(self.sight.own_moves)}
        while True:
            state, happened = game.advance(state, seat, move)
            events, past[seat] = events + happened, (*past.get(seat, ()), move)
            if result := game.result(state):
                return (self.seat in result.winners) / max(1, len(result.winners))
            seat = game.to_move(state)[0]
            sight = Sight(game.view(state, seat), game.legal(state, seat), events, past.get(seat, ()))
            move = game.computer(sight, "normal", rng)
