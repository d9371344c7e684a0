"""One game's network, with the arrays that it reads."""

from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, Generic

import numpy as np

from engine.game import MoveT, Seat, Sight
from engine.mind import BadWeights
from engine.mind.network import Thought, Weights, draw, think
from engine.mind.tables import Array, Tables, Turns
from engine.trials import Worlds

AnyTables = Tables[Any, Any, Any, Any]
LAYERS = (
    *("item", "table", "pool", "second", "third", "again", "context"),
    *("liking", "item liking", "gain", "item gain", "standing"),
)
LONG_SHOT = 0.03
"""Training has to try things out. Play drops the moves that are liked this much less than the favourite."""


@dataclass(frozen=True)
class Opinion(Generic[MoveT]):
    chances: dict[MoveT, float]
    """To win, after each move that is worth a thought."""
    mix: dict[MoveT, float]
    """The moves that `hard` plays here, and how often beside each other."""

    @property
    def favourite(self) -> MoveT:
        return max(self.mix, key=self.mix.__getitem__)


@dataclass(frozen=True)
class Mind:
    tables: type[AnyTables]
    weights: Weights

    def think(self, tables: AnyTables, turns: Turns, allowed: Array) -> Thought:
        return think(self.weights, tables.PARTS, tables.observe(turns), allowed)

    def _think_of_many(self, tables: AnyTables, turns: Turns, allowed: Array) -> Thought:
        """The worlds of one position repeat themselves a great deal."""
        _, first, like = np.unique(tables.fingerprints(turns), return_index=True, return_inverse=True)
        return Thought(*(part[like] for part in self.think(tables, turns.only(first), allowed[first])))

    def opinion(self, sight: Sight[Any, MoveT, Any]) -> Opinion[MoveT]:
        tables, seat = self.tables.at(sight.view), sight.view.own.seat
        turn = Turns(np.array([0]), np.array([seat]))
        actions = list(zip(sight.legal, tables.actions_of(sight.legal, seat), strict=True))
        # A quick hunt may offer fewer moves than the rules do.
        allowed = np.zeros((1, tables.PARTS.shape[1]), bool)
        allowed[0, [action for _, action in actions]] = True
        allowed &= tables.allowed(turn)
        thought = self.think(tables, turn, allowed)
        chances, mix, is_allowed = (part[0].tolist() for part in (thought.chances, mix_of(thought), allowed))
        return Opinion(
            {move: chances[action] for move, action in actions if is_allowed[action]},
            {move: mix[action] for move, action in actions if mix[action]},
        )

    def choose(self, sight: Sight[Any, MoveT, Any], rng: Random) -> MoveT:
        mix = self.opinion(sight).mix
        return rng.choices(list(mix), list(mix.values()))[0]

    def actions(self, tables: AnyTables, turns: Turns, luck: Array) -> Array:
        """What `hard` plays at each turn, given a random fraction for it."""
        allowed = tables.allowed(turns)
        actions: Array = allowed.argmax(1)
        if (asked := allowed.sum(1) > 1).any():
            actions[asked] = draw(
                mix_of(self._think_of_many(tables, turns.only(asked), allowed[asked])), luck[asked]
            )
        return actions

    def play_round_out(
        self, tables: AnyTables, worlds: Worlds[Any], seat: Seat, has_moved: bool = False
    ) -> Array:
        """The seat makes each world's move, and all play on as `hard`. Gives its chance after the round."""
        round = tables.round
        while tables.round == round and len((turns := tables.turns()).games):
            luck, actions = worlds.fractions(tables.seats)[turns], np.zeros_like(turns.games)
            is_given = (turns.seats == seat) & (not has_moved)
            if not has_moved:
                actions[is_given], has_moved = worlds.by_move(tables.actions_of(worlds.moves, seat)), True
            actions[~is_given] = self.actions(tables, turns.only(~is_given), luck[~is_given])
            tables.play(turns, actions)

        chances, games = tables.rewards()[:, seat], np.flatnonzero(tables.playing[:, seat])
        if len(games):
            turns = Turns(games, np.full_like(games, seat))
            thought = self._think_of_many(tables, turns, tables.allowed(turns))
            chances[games] = (thought.liking * thought.chances).sum(1)
        return chances


def mix_of(thought: Thought) -> Array:
    """How often `hard` plays each action, beside the others of its row."""
    liking = thought.liking
    return np.asarray(liking * (liking >= LONG_SHOT * liking.max(1, keepdims=True)))


def weights_file(game_id: str) -> Traversable:
    return files("engine") / game_id / "mind" / "weights.npz"


def read_weights(file: Traversable) -> Weights:
    """Raises `BadWeights`. The archive's checksums find a changed byte."""
    try:
        with file.open("rb") as opened, np.load(opened) as saved:
            return {name: saved[name].astype("f") for name in LAYERS}
    except Exception as error:
        raise BadWeights(f"{file} is missing or damaged ({error}). Install the program again.") from error
