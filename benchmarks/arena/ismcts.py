"""OpenSpiel's ISMCTS as a rival (`pip install open_spiel`). It sees simultaneous phases as hidden turns."""

import contextlib
import time
from random import Random
from types import SimpleNamespace
from typing import Any

import msgspec
import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from benchmarks.arena.player import Player
from engine.game import AnyGame, Sight

EXPLORATION = 0.7
"""For returns from 0 to 1."""

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_SPIEL_GAME = SimpleNamespace(get_type=lambda: _TYPE)


class _Position:
    """Our state behind OpenSpiel's interface. An action is an index into the legal moves."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self.game = game
        self.state = state
        self._since_root: tuple[Any, ...] = ()

    def get_game(self) -> SimpleNamespace:
        return _SPIEL_GAME

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.game.to_move(self.state)

    def current_player(self) -> int:
        return self.game.to_move(self.state)[0]

    def legal_actions(self) -> list[int]:
        return list(range(len(self.game.legal(self.state, self.current_player()))))

    def apply_action(self, action: int) -> None:
        seat = self.current_player()
        self.state, events = self.game.advance(self.state, seat, self.game.legal(self.state, seat)[action])
        self._since_root += events

    def information_state_string(self) -> bytes:
        return msgspec.msgpack.encode((self.game.view(self.state, self.current_player()), self._since_root))

    def returns(self) -> list[float]:
        return _shares(self.game, self.state)


class _RandomRollouts:
    """What OpenSpiel's own evaluator does, straight on our engine, so that the adapter costs it no time."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def prior(self, position: _Position) -> list[tuple[int, float]]:
        actions = position.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, position: _Position) -> list[float]:
        game, state = position.game, position.state
        while to_move := game.to_move(state):
            state = game.advance(state, to_move[0], self._rng.choice(game.legal(state, to_move[0])))[0]
        return _shares(game, state)


def ismcts_player(game: AnyGame, milliseconds: float) -> Player:
    world = game.world
    assert world is not None

    def choose(sight: Sight[Any, Any, Any], rng: Random) -> Any:
        stop_at, simulations = time.process_time() + milliseconds / 1000, 0

        def resample(*_: object) -> _Position:
            nonlocal simulations
            simulations += 1
            # The first simulation only opens the root.
            if simulations > 2 and time.process_time() > stop_at:
                raise TimeoutError
            return _Position(game, world(sight, rng))

        root = _Position(game, world(sight, rng))
        assert game.view(root.state, root.current_player()) == sight.view, "the world does not fit the view"
        chance = np.random.RandomState(rng.getrandbits(32))
        bot = ISMCTSBot(_SPIEL_GAME, _RandomRollouts(rng), EXPLORATION, 10**9, random_state=chance)
        bot.set_resampler(resample)
        with contextlib.suppress(TimeoutError):
            bot.run_search(root)
        # Most visits, as OpenSpiel chooses; but among equals the best, where it would draw lots.
        children = bot.lookup_node(root).child_info
        return sight.legal[
            max(children, key=lambda action: (children[action].visits, children[action].value()))
        ]

    return choose


def _shares(game: AnyGame, state: Any) -> list[float]:
    winners = game.winners(state)
    return [1 / len(winners) if seat in winners else 0 for seat in range(len(game.scores(state)))]
