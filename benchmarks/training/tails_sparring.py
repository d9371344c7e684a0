"""The partners that the network trains against besides itself: `normal`, random play and some habits."""

import numpy as np

from benchmarks.training.arrays import Array
from benchmarks.training.tails_features import Seen
from benchmarks.training.tails_tables import CARDS, HANDS, PASS, Tables
from engine.tails.cards import JOKER, ROUNDS

NETWORK, NORMAL, RANDOM, HIGHEST, STEAL, CHEAPEST, JOKER_FIRST, SANDBAG, JOKER_LAST, THRIFTY = range(10)
TABLE_SHARES = (0.28, 0.22, 0.13, 0.04, 0.03, 0.03, 0.06, 0.02, 0.07, 0.12)
"""How often a table's other seats are of each kind."""


def spar(tables: Tables, games: Array, kinds: Array, usable: Array, seen: Seen) -> Array:
    """The action of each partner."""
    noise = tables.rng.random(usable.shape)
    if tables.phase == "guard":
        return np.asarray((noise * usable).argmax(1))
    ahead = CARDS - tables.needed[games, None]
    reach = np.where(tables.exact | (CARDS == JOKER) | (ahead >= 0), 1, 0.2)
    gain = tables.prize[games, None] + seen.steals + seen.from_best / 2
    regular = reach * gain / (3 + seen.answers) * (0.7 + 0.6 * noise)
    if tables.round == ROUNDS:
        regular *= np.where(seen.margin < 0, 0.1, 1)
    # Thrifty partners begin to save the joker in different rounds, so that no one trick beats all regulars.
    saves_from = np.where(kinds == THRIFTY, games % ROUNDS + 1, ROUNDS - 1)
    if tables.joker_is_number:
        saves_from[kinds == NORMAL] = ROUNDS
    regular[:, JOKER] *= np.where((saves_from <= tables.round) & (tables.round < ROUNDS), 0.01, 3)
    high = np.broadcast_to(np.where(CARDS == JOKER, 0.5, CARDS), usable.shape)
    low = np.where(CARDS == JOKER, -9, -(ahead % 9))
    joker = np.where(CARDS == JOKER, 10, high)
    late_joker = joker if tables.phase == "pick" else high
    steal = seen.steals * 10 + high
    likings = np.stack([noise, regular, noise, high, steal, low, joker, joker, late_joker, regular])
    liking = np.where(usable, likings[kinds, np.arange(len(games))], -1000)
    if tables.phase == "pick":
        return np.asarray((liking @ HANDS.T.astype(float)).argmax(1))
    passes = (kinds == RANDOM) & (tables.rng.random(len(games)) > liking.max(1))
    passes |= (kinds == SANDBAG) & (tables.round < 7)
    return np.where(passes, PASS, liking.argmax(1))
