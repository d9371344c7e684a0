"""What is worth showing of a review."""

import math
from typing import Any, Literal

from msgspec import Struct

from engine.game import MoveT
from engine.review.judging import Judged, Review

MOST_SHOWN = 3
GOOD_GAME = 0.75
"""Its marked moves together kept more than this part of the chance to win."""

Verdict = Literal["no_choices", "flawless", "flawless_loss", "good", "one_mistake", "mistakes"]


class RoundChance(Struct, frozen=True):
    round: int
    chance: float


def costliest(review: Review[MoveT]) -> list[Judged[MoveT]]:
    """The clear losses that cost most, the greatest first."""
    clear = [each for each in review.decisions if each.is_clear]
    return sorted(clear, key=lambda each: -each.loss)[:MOST_SHOWN]


def best_decision(review: Review[MoveT]) -> Judged[MoveT] | None:
    """The one with the greatest lead over the next best move."""
    return max((each for each in review.decisions if each.lead), key=lambda each: each.lead, default=None)


def chances_by_round(review: Review[Any]) -> list[RoundChance]:
    """At the seat's first choice in each round that had one, and 0 once it is out."""
    chances = {each.round: each.chance for each in reversed(review.decisions)}
    if review.out_in is not None:
        chances |= dict.fromkeys(range(review.out_in + 1, review.rounds + 1), 0.0)
    return [RoundChance(*each) for each in sorted(chances.items())]


def verdict(review: Review[Any]) -> Verdict:
    """Of the decisions, whoever won."""
    losses = [each.loss for each in review.decisions if each.is_clear]
    if not review.decisions:
        return "no_choices"
    if not losses:
        return "flawless_loss" if review.share == 0 else "flawless"
    if math.prod(1 - each.loss / each.chance for each in review.decisions if each.is_clear) > GOOD_GAME:
        return "good"
    return "one_mistake" if max(losses) > 2 / 3 * sum(losses) else "mistakes"
