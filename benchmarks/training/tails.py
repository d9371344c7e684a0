"""Train the `hard` player of Tails on Fire: `python -m benchmarks.training.tails raise` (or `exact`).

Proximal policy optimisation, rewarded by the share of the win. Set OMP_NUM_THREADS=1 to repeat a run.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from benchmarks.training.arrays import Array
from benchmarks.training.tails_features import Seen, describe
from benchmarks.training.tails_network import Network
from benchmarks.training.tails_sparring import NETWORK, TABLE_SHARES, spar
from benchmarks.training.tails_tables import HANDS, Tables
from engine.tails.cards import Bidding, JokerRule, Options

BATCHES = {"raise": 210, "exact": 100}
GAMES = 768
FURTHER_TABLES = ((2, False), (3, False), (5, False), (2, True), (3, True), (6, False))
"""Seats and Trickster. Each batch has four seats and the next of these."""
MINIBATCH = 512
TRACE = 0.75
CLIP = 0.25
PICKS = HANDS.astype(np.float32)
OUTPUT = Path(__file__).parents[2] / "engine/tails/computer"

Frozen = Callable[[Array, Array], tuple[Array, Array]]
"""The likings and the verdicts of a player who no longer learns."""


class Course(NamedTuple):
    """What a network trains on."""

    batches: int
    company: tuple[float, ...] = TABLE_SHARES
    """How often a table's other seats are of each kind."""
    further_tables: tuple[tuple[int, bool], ...] = FURTHER_TABLES
    rivals: Frozen | None = None
    """Who plays all other seats, in place of that company."""


MOSTLY_ITSELF = (0.6, 0.12, 0.03, 0.03, 0.05, 0.04, 0.05, 0.01, 0.04, 0.03)
COURSES: dict[tuple[Bidding, JokerRule], Course] = {
    ("raise", "own"): Course(BATCHES["raise"]),
    ("exact", "own"): Course(BATCHES["exact"]),
    ("raise", "number"): Course(100),
    ("exact", "number"): Course(450, MOSTLY_ITSELF),
}


def log_policy(liking: Array, verdict: Array, usable: Array, picking: bool) -> Array:
    """Over hands when picking, and otherwise over the ten cards and a pass."""
    if picking:
        logits = np.where(usable[:, :10], liking[..., 0], -60) @ PICKS.T
    else:
        logits = np.where(usable, np.concatenate([liking[..., 1], verdict[:, :1]], 1), -60)
    logits = np.maximum(logits - logits.max(1, keepdims=True), -40)
    return np.asarray(logits - np.log(np.exp(logits).sum(1, keepdims=True)))


def draw(logs: Array, rng: np.random.Generator) -> Array:
    total = np.exp(logs).cumsum(1)
    return np.asarray((total < rng.uniform(1e-9, 1, (len(logs), 1)) * total[:, -1:]).sum(1))


def play(
    network: Network, tables: Tables, greed: float, course: Course = COURSES["raise", "own"]
) -> tuple[list[Array], list[float]]:
    """The network's decisions with their advantages, and its win share against each kind of partner."""
    rng, shape = tables.rng, (tables.count, tables.seats)
    kind = rng.choice(len(course.company), tables.count, p=course.company)
    kinds = np.where(rng.random(shape) < 0.1, NETWORK, kind[:, None])
    learner = np.arange(tables.count), rng.integers(tables.seats, size=tables.count)
    learns = (kinds == NETWORK) & (course.rivals is None)
    learns[learner] = True
    steps = []

    def decide(games: Array, seats: Array, usable: Array) -> Array:
        seen = describe(tables, games, seats, usable)
        actions = np.zeros(len(games), int)
        own, picking = learns[games, seats], tables.phase == "pick"
        allowed = np.column_stack([usable, np.full(len(games), tables.phase == "hunt")])
        if course.rivals and not own.all():
            liking, verdict = course.rivals(seen.table[~own], seen.cards[~own])
            actions[~own] = draw(log_policy(liking, verdict, allowed[~own], picking), rng)
        elif not own.all():
            theirs = Seen(seen.table, seen.cards, *(part[~own] for part in seen[2:]))
            actions[~own] = spar(tables, games[~own], kinds[games, seats][~own], usable[~own], theirs)
        if own.any():
            table, cards, allowed = seen.table[own], np.ascontiguousarray(seen.cards[own]), allowed[own]
            liking, verdict = network.forward(table, cards)
            logs = log_policy(liking, verdict, allowed, picking)
            actions[own] = chosen = draw(logs, rng)
            sample = table, cards, allowed, chosen, logs[np.arange(len(logs)), chosen]
            steps.append(((games[own], seats[own]), verdict[:, 1], sample))
        return actions

    scores = tables.play(decide)
    won = scores == scores.max(1, keepdims=True)
    share = won / won.sum(1, keepdims=True)
    target = share + greed * scores / 30
    samples = []
    for who, value, sample in reversed(steps):
        samples.append((*sample, target[who] - value, target[who]))
        target[who] = TRACE * target[who] + (1 - TRACE) * value
    shares = [float(share[learner][kind == each].mean()) for each in np.flatnonzero(course.company)]
    return [np.concatenate(column) for column in zip(*samples, strict=True)], shares


def learn(network: Network, batch: list[Array], rate: float, curiosity: float) -> None:
    table, cards, allowed, actions, old_logs, advantages, targets = batch
    liking, verdict = network.forward(table, cards)
    d_liking, d_verdict = np.zeros_like(liking), np.zeros_like(verdict)
    d_verdict[:, 1] = 2 * (targets - verdict[:, 1])
    for picking in (True, False):
        (rows,) = (table[:, 1] == picking).nonzero()
        logs = log_policy(liking[rows], verdict[rows], allowed[rows], picking)
        chances, taken = np.exp(logs), (np.arange(len(rows)), actions[rows])
        ratio = np.exp(logs[taken] - old_logs[rows])
        push = (advantages[rows] * ratio * ((ratio - 1) * np.sign(advantages[rows]) < CLIP)).astype("f4")
        d_logits = -chances * (push[:, None] + curiosity * (logs - (chances * logs).sum(1, keepdims=True)))
        d_logits[taken] += push
        d_logits *= logs > -20
        if picking:
            d_liking[rows, :, 0] = d_logits @ PICKS
        else:
            d_liking[rows, :, 1], d_verdict[rows, 0] = d_logits[:, :10], d_logits[:, 10]
    network.optimiser.ascend(network.backward(d_liking, d_verdict), rate)


def new_network(options: Options, rng: np.random.Generator) -> Network:
    first = np.zeros(1, int)
    seen = describe(Tables(1, 4, options, rng), first, first, np.ones((1, 10), bool))
    return Network(seen.table.shape[1], seen.cards.shape[2], rng)


def teach(network: Network, options: Options, course: Course, rng: np.random.Generator) -> Iterator[str]:
    """Train in place, with a line of progress now and then."""
    recent = []
    for batch in range(course.batches):
        left = 1 - batch / course.batches
        # Flames are an easier lesson than wins, so they count a little in the first third.
        greed = 0 if course.rivals else max(0, 3 * left - 2)
        seats, trickster = course.further_tables[batch % len(course.further_tables)]
        further = Options(options.bidding, trickster, options.joker)
        four, shares = play(network, Tables(GAMES, 4, options, rng), greed, course)
        other, _ = play(network, Tables(GAMES * 2 // 3, seats, further, rng), greed, course)
        samples = [np.concatenate(pair) for pair in zip(four, other, strict=True)]
        order = rng.permutation(len(samples[0]))
        for rows in np.array_split(order, len(order) // MINIBATCH):
            learn(network, [column[rows] for column in samples], 0.002 * left, 0.001 + 0.006 * left)
        recent.append(shares)
        if len(recent) == 10 or batch + 1 == course.batches:
            yield f"{batch + 1}/{course.batches}, wins by partner: {np.mean(recent, 0).round(2)}"
            recent.clear()


def train(bidding: Bidding, batches: int, seed: int, folder: Path, joker: JokerRule = "own") -> None:
    rng, options = np.random.default_rng(seed), Options(bidding, joker=joker)
    network = new_network(options, rng)
    name = f"weights_{bidding}.py" if joker == "own" else f"weights_{bidding}_{joker}.py"
    for progress in teach(network, options, COURSES[bidding, joker]._replace(batches=batches), rng):
        print(progress, flush=True)
        (folder / name).write_text(network.as_module(bidding, joker))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bidding", choices=BATCHES)
    parser.add_argument("--joker", choices=get_args(JokerRule), default="own")
    parser.add_argument("--batches", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=OUTPUT, help="the folder for the weights")
    given = parser.parse_args()
    batches = given.batches or COURSES[given.bidding, given.joker].batches
    train(given.bidding, batches, given.seed, given.output, given.joker)


if __name__ == "__main__":
    main()
