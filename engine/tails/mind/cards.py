"""Cards as arrays hold them. A set of cards is a number, with a bit for each card.

The network sees a card in a *slot*. With `exact` the numbers form a ring, which is turned until the needed
one is in slot 1, so that what is learned of one opening number holds for all. With `raise` nothing turns.
"""

from collections.abc import Iterable
from itertools import combinations

import numpy as np

from engine.tails.cards import HAND_SIZE, HIGHEST_BID, JOKER, NUMBERS, OPOSSUMS, Card

KINDS = len(OPOSSUMS)
NO_NUMBER = HIGHEST_BID + 1
"""Nothing guards as this, so a hunt without a bid steals nothing."""
VALUES = range(NO_NUMBER + 1)


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


ALL = bits(OPOSSUMS)
IN_SLOT = np.array([[JOKER, *np.roll(NUMBERS, -turn), *VALUES[KINDS:]] for turn in range(len(NUMBERS))])
"""By how far the ring is turned, and slot."""
_HOLDS = np.arange(ALL + 1)[:, None] >> IN_SLOT[:, None, :KINDS] & 1
SLOTS = _HOLDS.astype("f")
"""By turn and set of cards, a 1 in the slot of each card."""
TURNED = _HOLDS @ (1 << np.arange(KINDS))
"""By turn and set of cards, the set of their slots."""

# Actions: guard with or bid the card in each slot, pass, and pick each hand.
HANDS = list(combinations(range(KINDS), HAND_SIZE))
PASS, FIRST_PICK = KINDS, KINDS + 1
ACTIONS = FIRST_PICK + len(HANDS)
CARDS_OF = np.column_stack(
    [1 << IN_SLOT[:, :KINDS], np.zeros(len(IN_SLOT), int), (1 << IN_SLOT[:, HANDS]).sum(2)]
)
"""By turn and action, the set of cards that it uses."""
POSSIBLE = (np.arange(ALL + 1)[:, None] & CARDS_OF[0]) == CARDS_OF[0]
"""By set of slots, the actions that use no other."""


def _parts() -> list[list[bool]]:
    def picks(*slots: int) -> list[bool]:
        return [False] * FIRST_PICK + [set(slots) <= set(hand) for hand in HANDS]

    def just(action: int) -> list[bool]:
        return [each == action for each in range(ACTIONS)]

    singly = [part for slot in range(KINDS) for part in (just(slot), picks(slot))]
    return [*singly, just(PASS), *(picks(*pair) for pair in combinations(range(KINDS), 2))]


PARTS = np.array(_parts(), "f")
"""A hand is scored by its cards and by its pairs of cards."""
