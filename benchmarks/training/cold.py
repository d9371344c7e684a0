"""Teach `hard` Cold Games by self-play (PPO), and write its weights into the engine.

Run it as `OMP_NUM_THREADS=1 python -m benchmarks.training.cold`. The only reward is winning.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.training.arrays import Array
from benchmarks.training.cold_network import Network
from benchmarks.training.cold_sparring import Sparring
from benchmarks.training.cold_tables import VALUES, Inputs, Tables
from engine.cold.cards import ROUNDS
from engine.cold.computer.features import steward_tempts
from engine.cold.state import Phase
from engine.game import RuleSet

WEIGHTS = Path(__file__).parents[2] / "engine/cold/computer/weights.py"
BATCHES, GAMES_A_BATCH, DECISIONS_A_STEP = 1200, 768, 1024
SEATS = (4, 3, 4, 5, 4, 6)
TRACE, CLIP = 0.7, 0.2

Frozen = Callable[[Inputs], Array]
"""The logits of a player who no longer learns."""


class Course(NamedTuple):
    """What a network trains on."""

    batches: int = BATCHES
    forfeit: float = 0.72
    """The share of games with this option, as is the next."""
    share_all: float = 0.25
    company: tuple[float, ...] = (0.25, 0.5, 0.18, 0.07)
    """How often the network plays every seat, one, all but one, and two."""
    seats: tuple[int, ...] = SEATS
    rivals: Frozen | None = None
    """Who plays the other seats, if not the sparring partners."""
    last_curiosity: float = 0.003


COURSES: dict[RuleSet, Course] = {
    "rulebook": Course(),
    "club": Course(
        420,
        forfeit=0,
        share_all=1,
        company=(0.55, 0.25, 0.15, 0.05),
        seats=(4, 3, 4, 5, 4, 4, 6),
        last_curiosity=0.005,
    ),
}


class Decisions(NamedTuple):
    game: Array
    seat: Array
    inputs: Inputs
    legal: Array
    action: Array
    log_chance: Array
    value: Array


class Batch:
    """Games in which the network plays every seat, or one, or all but one, or some."""

    def __init__(
        self, network: Network, seats: int, rng: np.random.Generator, course: Course = COURSES["rulebook"]
    ) -> None:
        self.network, self.rivals, self.rng, games = network, course.rivals, rng, GAMES_A_BATCH
        forfeit, share_all = rng.random(games) < course.forfeit, rng.random(games) < course.share_all
        self.tables = Tables(Tables.shuffled_decks(games, rng), seats, forfeit, share_all)
        self.sparring = Sparring(self.tables, rng)
        kinds = [seats, 1, seats - 1, 2]
        self.learners = rng.choice(kinds, games, p=course.company)
        self.learns = rng.permuted(self.tables.seats < self.learners[:, None], axis=1)
        self.spars = ~self.learns & (course.rivals is None)
        self.decisions: list[Decisions] = []
        for _ in range(ROUNDS):
            self.tables.begin_round()
            self._aim()
            self._take_stances()
            self._share()

    def _aim(self) -> None:
        tables = self.tables
        game, seat = np.nonzero(tables.playing & ~self.spars)
        rival = tables.rivals_of(seat)
        targets = tables.is_in[game[:, None], rival]
        held = [targets & (cards[game, seat, None] > 0) for cards in (tables.attacks, tables.blanks)]
        legal = np.concatenate([*held, np.zeros((len(game), 4), bool)], 1)
        bluff, which = np.divmod(self._decide("aim", game, seat, legal), rival.shape[1])
        tables.aim(game, seat, rival[np.arange(len(game)), which], bluff == 0)
        game, seat = np.nonzero(tables.playing & self.spars)
        tables.aim(game, seat, *self.sparring.aim(game, seat))

    def _take_stances(self) -> None:
        tables = self.tables
        surrendered = np.zeros_like(self.learns)
        game, seat = np.nonzero(tables.playing & ~self.spars)
        surrendered[game, seat] = self._takes_second("stance", game, seat)
        game, seat = np.nonzero(tables.playing & self.spars)
        surrendered[game, seat] = self.sparring.surrenders(game, seat)
        tables.duel(surrendered)

    def _share(self) -> None:
        tables = self.tables
        while len(game := tables.sharing_games()):
            seat = tables.turn[game]
            spars = self.spars[game, seat]
            steward, kind = self.sparring.share(game)
            steward, kind = steward & spars, np.where(spars, kind, (tables.row[game] > 0).argmax(1))
            tempted = steward_tempts(tables.round, VALUES[kind], tables.row[game].sum(1))
            if (asked := ~spars & tables.steward_on_offer[game] & tempted).any():
                steward[asked] = self._takes_second("sharing", game[asked], seat[asked])
            tables.share(game, steward, kind)

    def _takes_second(self, phase: Phase, game: Array, seat: Array) -> Array:
        legal = np.zeros((len(game), 2 * len(self.tables.seats) + 2), bool)
        legal[:, slice(-4, -2) if phase == "stance" else slice(-2, None)] = True
        return self._decide(phase, game, seat, legal) % 2 > 0

    def _decide(self, phase: Phase, game: Array, seat: Array, legal: Array) -> Array:
        seen, own = self.tables.observe(phase, game, seat), self.learns[game, seat]
        actions = np.zeros(len(game), int)
        if self.rivals and not own.all():
            logits = self.rivals(Inputs(*(part[~own] for part in seen)))
            actions[~own], _ = self._draw(logits, legal[~own])
        if own.any():
            inputs = Inputs(*(part[own] for part in seen))
            logits, value, _ = self.network.run(inputs)
            actions[own], chosen = self._draw(logits, legal[own])
            self.decisions.append(
                Decisions(game[own], seat[own], inputs, legal[own], actions[own], chosen, value)
            )
        return actions

    def _draw(self, logits: Array, legal: Array) -> tuple[Array, Array]:
        """Actions, and the logarithms of their chances."""
        log_chances = _log_chances(logits, legal)
        action = np.where(legal, log_chances + self.rng.gumbel(size=legal.shape), -np.inf).argmax(1)
        return action, log_chances[np.arange(len(action)), action]

    def returns(self) -> Array:
        """For each decision, the win share blended with what its seat expected later on."""
        later, returns = self.tables.win_shares().astype("f"), []
        for step in reversed(self.decisions):
            returns.append(later[step.game, step.seat])
            later[step.game, step.seat] = TRACE * returns[-1] + (1 - TRACE) * step.value
        return np.concatenate(returns[::-1])


def _log_chances(logits: Array, legal: Array) -> Array:
    shifted = np.where(legal, logits, -1e4)
    shifted = np.maximum(shifted - shifted.max(1, keepdims=True), -30)
    result: Array = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
    return result


def learn(batch: Batch, rate: float, curiosity: float) -> None:
    """One pass of PPO. `curiosity` rewards mixed choices, which keeps the network hard to read."""
    _, _, seen, *columns = zip(*batch.decisions, strict=True)
    inputs = [np.concatenate(part) for part in zip(*seen, strict=True)]
    legal, action, old_log_chance, old_value = (np.concatenate(column) for column in columns)
    returns = batch.returns()
    for rows in np.array_split(batch.rng.permutation(len(returns)), len(returns) // DECISIONS_A_STEP):
        logits, value, backward = batch.network.run(Inputs(*(part[rows] for part in inputs)))
        log_chances, chosen = _log_chances(logits, legal[rows]), (np.arange(len(rows)), action[rows])
        chances = np.exp(log_chances) * legal[rows]
        ratio, advantage = np.exp(log_chances[chosen] - old_log_chance[rows]), returns[rows] - old_value[rows]
        push = advantage * np.minimum(ratio, 3) * (np.sign(advantage) * (ratio - 1) < CLIP)
        d_logits = chances * push[:, None]
        d_logits[chosen] -= push
        d_logits += curiosity * chances * (log_chances - (chances * log_chances).sum(1, keepdims=True))
        gradients = backward(d_logits / len(rows), 0.5 * (value - returns[rows]) / len(rows))
        batch.network.optimiser.descend(gradients, rate)


def new_network(rng: np.random.Generator) -> Network:
    example = Tables(Tables.shuffled_decks(1, rng), 3, np.array([True]), np.array([False]))
    example.begin_round()
    return Network(example.observe("aim", example.games, example.games), rng)


def teach(network: Network, course: Course, rng: np.random.Generator) -> Iterator[str]:
    """Train in place, with a line of progress now and then."""
    alone: list[float] = []
    for number in range(course.batches):
        left = 1 - number / course.batches
        batch = Batch(network, course.seats[number % len(course.seats)], rng, course)
        learn(batch, rate=2e-3 * left + 2e-5, curiosity=course.last_curiosity + 0.009 * left)
        if len(batch.tables.seats) == 4:
            alone.append(batch.tables.win_shares()[batch.learns & (batch.learners == 1)[:, None]].mean())
        if len(alone) == 25:
            yield f"{1 - left:4.0%}: wins {np.mean(alone):.1%} against three others"
            alone.clear()


def train(batches: int, seed: int, output: Path, rules: RuleSet = "rulebook") -> None:
    rng = np.random.default_rng(seed)
    network = new_network(rng)
    if rules == "club":
        network.ignore_habits()
    for progress in teach(network, COURSES[rules]._replace(batches=batches), rng):
        print(progress, flush=True)
        output.write_text(network.as_module())
    output.write_text(network.as_module())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rules", choices=COURSES, default="rulebook", help="rulebook covers custom rules too"
    )
    parser.add_argument("--batches", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path)
    given = parser.parse_args()
    output = given.output or (WEIGHTS.with_stem("weights_club") if given.rules == "club" else WEIGHTS)
    train(given.batches or COURSES[given.rules].batches, given.seed, output, given.rules)


if __name__ == "__main__":
    main()
