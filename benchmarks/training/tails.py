"""Train the `hard` player of Tails on Fire: `python -m benchmarks.training.tails raise` (or `exact`).

Proximal policy optimisation, rewarded by the share of the win. Set OMP_NUM_THREADS=1 to repeat a run.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.training.arrays import Array
from benchmarks.training.tails_features import Seen, describe
from benchmarks.training.tails_network import Network
from benchmarks.training.tails_sparring import NETWORK, TABLE_SHARES, spar
from benchmarks.training.tails_tables import HANDS, Tables
from engine.tails.cards import Bidding, Options

BATCHES = {"raise": 210, "exact": 100}
GAMES = 768
FURTHER_TABLES = ((2, False), (3, False), (5, False), (2, True), (3, True), (6, False))
"""Seats and Trickster. Each batch has four seats and the next of these."""
MINIBATCH = 512
TRACE = 0.75
CLIP = 0.25
PICKS = HANDS.astype(np.float32)
OUTPUT = Path(__file__).parents[2] / "engine/tails/computer"


def log_policy(liking: Array, verdict: Array, usable: Array, picking: bool) -> Array:
    """Over hands when picking, and otherwise over the ten cards and a pass."""
    if picking:
        logits = np.where(usable[:, :10], liking[..., 0], -60) @ PICKS.T
    else:
        logits = np.where(usable, np.concatenate([liking[..., 1], verdict[:, :1]], 1), -60)
    logits = np.maximum(logits - logits.max(1, keepdims=True), -40)
    return np.asarray(logits - np.log(np.exp(logits).sum(1, keepdims=True)))


def play(network: Network, tables: Tables, greed: float) -> tuple[list[Array], list[float]]:
    """The network's decisions with their advantages, and its win share against each kind of partner."""
    rng, shape = tables.rng, (tables.count, tables.seats)
    kind = rng.choice(len(TABLE_SHARES), tables.count, p=TABLE_SHARES)
    kinds = np.where(rng.random(shape) < 0.1, NETWORK, kind[:, None])
    learner = np.arange(tables.count), rng.integers(tables.seats, size=tables.count)
    kinds[learner] = NETWORK
    steps = []

    def decide(games: Array, seats: Array, usable: Array) -> Array:
        seen = describe(tables, games, seats, usable)
        actions = np.zeros(len(games), int)
        own = kinds[games, seats] == NETWORK
        if not own.all():
            theirs = Seen(seen.table, seen.cards, *(part[~own] for part in seen[2:]))
            actions[~own] = spar(tables, games[~own], kinds[games, seats][~own], usable[~own], theirs)
        if own.any():
            table, cards = seen.table[own], np.ascontiguousarray(seen.cards[own])
            allowed = np.column_stack([usable[own], np.full(len(table), tables.phase == "hunt")])
            liking, verdict = network.forward(table, cards)
            logs = log_policy(liking, verdict, allowed, tables.phase == "pick")
            total = np.exp(logs).cumsum(1)
            chosen = (total < rng.uniform(1e-9, 1, (len(logs), 1)) * total[:, -1:]).sum(1)
            actions[own] = chosen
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
    shares = [float(share[learner][kind == each].mean()) for each in range(len(TABLE_SHARES))]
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


def train(bidding: Bidding, batches: int, seed: int, folder: Path) -> None:
    rng = np.random.default_rng(seed)
    first = np.zeros(1, int)
    seen = describe(Tables(1, 4, Options(bidding), rng), first, first, np.ones((1, 10), bool))
    network = Network(seen.table.shape[1], seen.cards.shape[2], rng)
    recent = []
    for batch in range(batches):
        left = 1 - batch / batches
        # Flames are an easier lesson than wins, so they count a little in the first third.
        greed = max(0, 3 * left - 2)
        seats, trickster = FURTHER_TABLES[batch % len(FURTHER_TABLES)]
        four, shares = play(network, Tables(GAMES, 4, Options(bidding), rng), greed)
        other, _ = play(network, Tables(GAMES * 2 // 3, seats, Options(bidding, trickster), rng), greed)
        samples = [np.concatenate(pair) for pair in zip(four, other, strict=True)]
        order = rng.permutation(len(samples[0]))
        for rows in np.array_split(order, len(order) // MINIBATCH):
            learn(network, [column[rows] for column in samples], 0.002 * left, 0.001 + 0.006 * left)
        recent.append(shares)
        if len(recent) == 10 or batch + 1 == batches:
            print(f"{batch + 1}/{batches}, wins by partner: {np.mean(recent, 0).round(2)}", flush=True)
            recent.clear()
            (folder / f"weights_{bidding}.py").write_text(network.as_module(bidding))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bidding", choices=BATCHES)
    parser.add_argument("--batches", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=OUTPUT, help="the folder for the weights")
    given = parser.parse_args()
    train(given.bidding, given.batches or BATCHES[given.bidding], given.seed, given.output)


if __name__ == "__main__":
    main()
