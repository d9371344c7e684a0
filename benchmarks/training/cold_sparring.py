"""Sparring partners with habits drawn at random, so that the network learns to read and punish any habit."""

import numpy as np

from benchmarks.training.arrays import Array
from benchmarks.training.cold_tables import Tables
from engine.cold.cards import ATTACKS, FREEZE_LIMIT, ROUNDS

# How much a rival draws the wand for: points, the lead, having just aimed at us, freezes, being steward,
# sitting next to us, and having stood up to wands.
TASTES = np.array(
    [
        [0, 0, 0, 0, 0, 0, 0],
        [0, 30, 0, 0, 0, 0, 0],
        [0, 30, 0, 0, 0, 0, 0],
        [0, 0, 30, 0, 0, 0, 0],
        [0, 0, 0, 30, 0, 0, 0],
        [0, 0, 0, 0, 30, 0, 0],
        [0, 0, 0, 0, 0, 30, 0],
        [0.05, 0.5, 0, 0.3, 0, 0, 2],
        [0.05, 0.5, 0, 0.3, 0, 0, 2],
        [0.03, 0, 1, 0, 0, 0, 0],
    ]
)


class Sparring:
    """One set of habits for each game, shared by all the sparring partners at that table."""

    def __init__(self, tables: Tables, rng: np.random.Generator) -> None:
        games = len(tables.games)
        self.tables, self.rng = tables, rng
        self.random = rng.random(games) < 0.15
        self.taste = TASTES[rng.integers(len(TASTES), size=games) * ~self.random]
        self.haste = rng.choice([0, 0, 0, 1, -1], games) * ~self.random
        # The expected hits at which they surrender: when they can afford them, and when they cannot.
        nerves = np.array([[9, 9], [9, 9], [-1, -1], [0.5, 0.5], [9, 0], [9, 0], [0.9, 0.1], [0.6, 0.1]])
        self.nerve = nerves[rng.integers(len(nerves), size=games)]
        self.slips = np.where(self.random, 0.5, rng.choice([0, 0, 0.1], games))
        self.steward_price = rng.choice([0, 0, 0, 5, 5, 20], games)

    def aim(self, game: Array, seat: Array) -> tuple[Array, Array]:
        tables = self.tables
        rival, table = tables.rivals_of(seat), game[:, None]
        is_in = tables.is_in[table, rival]
        points = np.where(is_in, tables.points[table, rival], -1)
        stood, fled = tables.record.stood[table, rival], tables.record.fled[table, rival]
        lures = [
            points,
            points == points.max(1, keepdims=True),
            tables.last_wands[table, rival, seat[:, None]],
            tables.freezes[table, rival],
            rival == tables.steward[table],
            is_in.cumsum(1) == 1,
            (stood + 1) / (stood + fled + 2),
        ]
        pull = (np.stack(lures, 2) * self.taste[table]).sum(2) + self.rng.gumbel(size=rival.shape)
        target = rival[np.arange(len(game)), np.where(is_in, pull, -np.inf).argmax(1)]
        attacks, blanks = tables.attacks[game, seat], tables.blanks[game, seat]
        chance = np.where(self.random[game], 0.5, attacks / (attacks + blanks)) + self.haste[game]
        return target, (attacks > 0) & ((blanks == 0) | (self.rng.random(len(game)) < chance))

    def surrenders(self, game: Array, seat: Array) -> Array:
        tables = self.tables
        wands = tables.wands[game, :, seat]
        armed = (wands * (tables.attacks_shown[game] < ATTACKS)).sum(1)
        fatal = armed + tables.freezes[game, seat] >= FREEZE_LIMIT
        scared = tables.expected_hits(tables.games)[game, seat] > self.nerve[game, fatal.astype(int)]
        surrenders: Array = (scared & wands.any(1)) ^ (self.rng.random(len(game)) < self.slips[game])
        return surrenders

    def share(self, game: Array) -> tuple[Array, Array]:
        """Whether they take the steward card, and otherwise which kind of point card."""
        tables = self.tables
        offered = np.column_stack([tables.row[game] > 0, tables.steward_on_offer[game]])
        whim = (offered * (1 + self.rng.random(offered.shape))).argmax(1)
        cheap = (tables.best_cards(game)[:, 0] <= self.steward_price[game]) & (tables.round < ROUNDS)
        steward = np.where(self.random[game], whim == 3, cheap & offered[:, 3])
        return steward, np.where(self.random[game] & ~steward, whim, offered.argmax(1))
