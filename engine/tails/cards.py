"""The cards of Tails on Fire, its options and its deal."""

from random import Random
from typing import Literal

from msgspec import Struct

Card = int
Bidding = Literal["raise", "exact"]
JokerRule = Literal["own", "number", "chain"]

JOKER: Card = 0
NUMBERS: tuple[Card, ...] = tuple(range(1, 10))
OPOSSUMS: tuple[Card, ...] = (JOKER, *NUMBERS)
HIGHEST_BID = 15
"""Six jokers on a 9, with `raise` and `chain`."""
ROUNDS = 9
HAND_SIZE = 3
STARTING_FLAMES = 1
QUIET_LAPS = 3


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    bidding: Bidding = "raise"
    """Any higher card, or exactly one higher."""
    trickster: bool = False
    """A rival with no seat, for two or three players."""
    joker: JokerRule = "own"
    """It steals from jokers only, or counts as the number that it stood for, or may also follow a joker."""


class Deal(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    iguana: tuple[Card, ...]
    trickster: tuple[tuple[Card, ...], ...] = ()


class Pile(Struct, frozen=True, omit_defaults=True):
    guard: Card
    flames: int
    stands_for: int | None = None
    """Unless `joker` is `own`, the number as which a joker guards."""

    @property
    def number(self) -> int:
        """What a rival must win with to steal it."""
        return self.stands_for or self.guard


def flames_on(iguana_card: Card) -> int:
    return 2 + (iguana_card - 1) % 3


def face(card: Card) -> str:
    return "+1" if card == JOKER else str(card)


def seats(options: Options) -> range:
    return range(2, 4) if options.trickster else range(2, 7)


def deal(options: Options, rng: Random) -> Deal:
    def shuffled(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(rng.sample(cards, len(cards)))

    trickster = tuple(shuffled(OPOSSUMS) for _ in range(ROUNDS)) if options.trickster else ()
    return Deal(shuffled(NUMBERS), trickster)


def deal_fault(options: Options, deal: Deal) -> str | None:
    if tuple(sorted(deal.iguana)) != NUMBERS:
        return "`iguana` must hold each of 1 to 9 once"
    if not options.trickster:
        return "`trickster` is dealt, but the option is off" if deal.trickster else None
    if len(deal.trickster) != ROUNDS or any(tuple(sorted(deck)) != OPOSSUMS for deck in deal.trickster):
        return "`trickster` must hold nine shuffles of 0 to 9"
    return None
