"""A seat's view as the numbers that the network reads. Changing them means training again."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from engine.mind.tables import MOST_SEATS, Array, Seen, Turns, columns, padded, squashed, stacked
from engine.tails.cards import HAND_SIZE, JOKER, NUMBERS, ROUNDS, Options
from engine.tails.mind.cards import ALL, IN_SLOT, KINDS, NO_NUMBER, SLOTS

if TYPE_CHECKING:
    from engine.tails.mind.tables import TailsTables

SEEN_NUMBERS = 13
"""A bonfire under a higher number counts in the score alone: it is all but safe."""
_ONE_HOT = np.eye(NO_NUMBER + 1, SEEN_NUMBERS, dtype="f")
_SLOT = np.array([[slot == JOKER for slot in range(KINDS)], np.arange(KINDS) / 9, np.ones(KINDS)], "f")


@cache
def _neighbours(options: Options) -> Array:
    """Moves a value from a slot to the one below it, to the one above, and to all that it can answer."""
    above, answers = np.zeros((2, KINDS, KINDS), "f")
    for slot in NUMBERS:
        if options.bidding == "exact":
            above[slot % 9 + 1, slot] = answers[slot % 9 + 1, slot] = 1
        else:
            above[slot + 1 : slot + 2, slot], answers[slot + 1 :, slot] = 1, 1 / 3
    answers[JOKER, JOKER] = options.joker == "chain"
    if options.bidding == "exact":
        above[2, JOKER] = answers[2, JOKER] = 1
    return np.concatenate([above, above.T, answers], 1)


def observe(tables: "TailsTables", turns: Turns) -> Seen:
    options, games, rows, around = tables.options, turns.games, len(turns.games), tables.around(turns)
    ring, needed, prize = tables.ring(games), tables.needed[games], tables.prize[games, None].astype("f")
    is_hunt, is_exact = tables.phase == "hunt", options.bidding == "exact"

    available, spent = tables.available(around), tables.spent[around]
    in_hand = np.minimum(np.bitwise_count(available), HAND_SIZE) - np.bitwise_count(spent)
    unseen = (available & ~spent) * (in_hand > 0)
    height, fits = tables.height[games], tables.fits[games]
    sets = [
        tables.hand[turns] if is_hunt else tables.usable(turns),
        fits,
        tables.to_come[games],
        spent[:, 0],
        np.bitwise_or.reduce(spent[:, 1:], 1),
        1 << tables.reserve[games, height] & ALL,
        1 << tables.reserve[games, height - 1] & ALL * (height > 1),
    ]
    slots = SLOTS[ring[:, None], np.concatenate([np.array(sets).T, unseen], 1)]
    marks, may_hold = slots[:, : len(sets)], slots[:, len(sets) :]

    piles = tables.piles[around[0][..., None], around[1][..., None], IN_SLOT[ring, None]]
    scores = piles @ np.ones(NO_NUMBER + 1, "f")
    loot = piles[..., :KINDS].copy()
    if options.joker != "own":
        loot[..., JOKER] = tables.piles[(*around, needed[:, None])] * (fits[:, None] & 1 << JOKER)
    steals, best = loot[:, 1:].sum(1), scores[:, 1:].max(1, keepdims=True)
    best_left = (scores[:, 1:, None] - loot[:, 1:]).max(1)
    margin = scores[:, :1] + prize + steals - best_left

    lost, bids = tables.piles[(*around, tables.number[games, None])], around[1] == tables.bidder[games, None]
    if_passed = scores - lost + bids * (prize + lost.sum(1, keepdims=True))
    margin_if_passed = if_passed[:, :1] - if_passed[:, 1:].max(1, keepdims=True)

    holders = may_hold[:, 1:].sum(1) / 3
    ringed = stacked([marks[:, 0], holders, steals / 6, loot[:, 0] / 6]).swapaxes(1, 2)
    nearby = (ringed.reshape(-1, KINDS) @ _neighbours(options)).reshape(rows, -1, KINDS)
    alone = [(best - best_left) / 6, margin / 10, squashed(margin), may_hold[:, 1], may_hold[:, -1]]
    alone += [may_hold[np.arange(rows), scores[:, 1:].argmax(1) + 1], marks[:, 0] * marks[:, 1]]
    items = [marks[:, 1:], ringed, nearby, stacked(alone).swapaxes(1, 2), _SLOT[None].repeat(rows, 0)]

    gap, is_leader = scores - scores[:, :1], around[1] == tables.leader[games, None]
    players = [scores / 10, squashed(gap / 2), if_passed / 10, in_hand / 3, is_leader, bids]
    players += [tables.guards[around] & 1 << JOKER]
    by_place = np.concatenate([may_hold, piles[..., :SEEN_NUMBERS] / 6, stacked(players)], 2)
    rules = [is_exact, not is_exact, options.joker == "own", options.joker == "chain", options.trickster]
    stage = [tables.phase == "guard", tables.phase == "pick", is_hunt, tables.round / ROUNDS]
    stage += [tables.round == each for each in range(1, ROUNDS + 1)]
    table = columns(
        rules + stage + [tables.seats == each for each in range(2, MOST_SEATS + 1)],
        padded(by_place, MOST_SEATS),
        marks[:, :3],
        squashed(margin / 3),
        _ONE_HOT[needed] * (not is_exact),
        prize - 3,
        tables.quiet_laps[games] / 2,
        tables.card[games] == JOKER,
        tables.card[games] == NO_NUMBER,
        lost[:, 0] / 6,
        (scores[:, :1] - best) / 10,
        squashed(scores[:, :1] - best),
        margin_if_passed / 10,
        squashed(margin_if_passed),
    )
    return Seen(table, np.ascontiguousarray(np.concatenate(items, 1).swapaxes(1, 2)))
