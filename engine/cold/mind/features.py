"""A seat's view as the numbers that the network reads. Changing them means training again.

It is told nobody's habits: a rival could put one on to steer it.
"""

from typing import TYPE_CHECKING

import numpy as np

from engine.cold.cards import ATTACKS, FREEZE_LIMIT, ROUNDS, ROW_SIZE
from engine.mind.tables import MOST_SEATS, Array, Seen, Turns, columns, padded, squashed, stacked

if TYPE_CHECKING:
    from engine.cold.mind.tables import ColdTables

_STEPS = np.array([10, 5, 5], "f")
"""What a 20 has over a 10, a 10 over a 5, and a 5 over nothing."""
_OUT = -1000


def observe(tables: "ColdTables", turns: Turns) -> Seen:
    games, around = turns.games, tables.around(turns)
    seats, round, phase, takes_all = tables.seats, tables.round, tables.phase, tables.options.sharing == "all"
    points, freezes = tables.points[around], tables.freezes[around]
    attacks_shown, blanks_shown = tables.attacks_shown[around], tables.blanks_shown[around]
    is_in, steward = freezes < FREEZE_LIMIT, tables.steward[games, None]

    # What each would take from the row, if all who still can took the best card in turn.
    shares = tables.shares[around] if phase == "sharing" else is_in
    order = (around[1] - (turns.seats[:, None] if phase == "sharing" else steward)) % seats
    place = ((order[:, None] < order[..., None]) & shares[:, None]).sum(2, dtype="f")
    sharers, at_least = shares.sum(1, keepdims=True, dtype="f"), tables.row[games].cumsum(1, dtype="f")
    haul = _haul(at_least, place, sharers, takes_all) * shares

    merit = np.where(is_in, points - freezes, _OUT)
    ranked = np.sort(merit, 1)
    lead = merit - np.where(merit == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])
    ahead = merit - merit[:, :1]
    reach = (30 if takes_all else 10) * (ROUNDS + 1 - round)
    danger = (ATTACKS - attacks_shown) / np.maximum(ROUNDS - attacks_shown - blanks_shown, 1)
    of_player = [
        is_in,
        squashed(lead / 3),
        squashed(lead / 20),
        2 * squashed(lead / reach),
        squashed((lead + haul) / 5),
        freezes == 1,
        freezes == 2,
        attacks_shown / ATTACKS,
        attacks_shown == ATTACKS,
        2 * danger,
        blanks_shown / 3,
        around[1] == steward,
        place / 3,
        haul / 20,
        shares,
        squashed(ahead / 3),
        2 * squashed(ahead / reach),
        squashed((ahead + haul) / 5),
        squashed((ahead - haul[:, :1]) / 5),
    ]
    players = stacked(of_player)

    # By aimer and target.
    wands = ((tables.target[around][..., None] == around[1][:, None]) & (phase == "stance")).astype("f")
    aimed_at, hits = wands.sum(1), (wands * danger[..., None]).sum(1)
    of_wands = [
        aimed_at > 0,
        aimed_at / 2,
        hits,
        (wands * wands.swapaxes(1, 2)).sum(2),
        wands[..., 0],
        wands[:, 0],
    ]
    players = np.concatenate([players, stacked(of_wands)], 2) * is_in[..., None]
    # Each player's target, in a few of the same terms: lead, freeze cards and wands.
    players = np.concatenate([players, wands @ players[..., [1, 3, 6, -5, -4]]], 2)

    attacks = tables.attacks[turns]
    rules = [tables.options.forfeit, not tables.options.forfeit, takes_all, not takes_all]
    stage = [phase == "aim", phase == "stance", phase == "sharing", round / 4 - 1]
    table = columns(
        rules + stage + [round == each for each in range(1, ROUNDS + 1)],
        players[:, 0],
        stacked([wands[:, 0], wands[..., 0]]).swapaxes(1, 2) @ players,
        is_in.sum(1, keepdims=True) == np.arange(2, MOST_SEATS + 1),
        attacks[:, None] == np.arange(ATTACKS + 1),
        attacks / (ROUNDS + 1 - round),
        tables.laid_attack[turns] & (phase == "stance"),
        _haul(at_least, np.arange(ROW_SIZE, dtype="f")[None], sharers, False) / 10 - 1,
        squashed(at_least / 6) * 2,
        _haul(at_least, sharers - 1, sharers, takes_all) / 20,
        sharers / 3,
    )
    return Seen(table, padded(players[:, 1:], MOST_SEATS - 1))


def _haul(at_least: Array, place: Array, sharers: Array, takes_all: bool) -> Array:
    """The points for each place in the order. `at_least` counts the cards of each value or more."""
    left = np.maximum(at_least[:, None] - place[..., None], 0)
    cards = np.ceil(left / sharers[..., None]) if takes_all else np.minimum(left, 1)
    return np.asarray((cards.reshape(-1, len(_STEPS)) @ _STEPS).reshape(cards.shape[:2]))
