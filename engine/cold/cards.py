"""The cards of Cold Games, its options and its deal."""

from random import Random
from typing import Literal

from msgspec import Struct

Card = Literal["attack", "blank"]

ATTACKS = 3
BLANKS = 5
POINT_DECK: tuple[int, ...] = (5,) * 18 + (10,) * 18 + (20,) * 12
ROUNDS = 8
ROW_SIZE = 6
FREEZE_LIMIT = 3


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    forfeit: bool = True
    """Aiming at somebody who surrenders costs your share."""
    sharing: Literal["once", "all"] = "once"
    """One card each, or turns until the row is empty."""


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    points: tuple[int, ...]


def seats(options: Options) -> range:
    return range(3, 7)


def deal(options: Options, rng: Random) -> Deal:
    return Deal(tuple(rng.sample(POINT_DECK, len(POINT_DECK))))


def deal_fault(options: Options, deal: Deal) -> str | None:
    if tuple(sorted(deal.points)) != POINT_DECK:
        return "`points` must hold eighteen 5s, eighteen 10s and twelve 20s"
    return None
