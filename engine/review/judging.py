"""Each decision is judged alone, from the seat's sight, the move played and the seed."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any, Generic

import msgspec
import numpy as np
from msgspec import Struct

from engine.game import AnyGame, MoveT, Seat, Sight
from engine.review.trying import Trier
from engine.story import Phrase, Step

MEASURING_WORLDS = 2000
STANDARD_ERRORS = 3
"""A smaller difference is noise."""
WORTH_SAYING = 0.05
"""Of the chance to win. A smaller difference may come from how the rivals are imagined."""


class NoReview(ValueError):
    """The game has no coach, or no such seat."""


class Judged(Struct, Generic[MoveT], frozen=True):
    move: int
    """Its index in the record. The position before it is `steps[move]`."""
    played: MoveT
    best: MoveT
    """The move played, unless another was better beyond the noise."""
    chance: float
    """To win, with the best move."""
    loss: float
    round: int
    is_clear: bool = False
    """The loss is worth saying."""
    why: Phrase | None = None
    """Of a clear loss, why `best` was better; of a lead, why `played` was."""
    lead: float = 0
    """Over the next best move, where that is worth saying."""
    next_best: MoveT | None = None
    """Given with a lead."""


class Review(Struct, Generic[MoveT], frozen=True):
    """Decode it as `Review[game.move_type]`; as a plain `Review`, its moves stay dictionaries."""

    decisions: tuple[Judged[MoveT], ...]
    rounds: int
    """Those begun."""
    share: float | None = None
    """The seat's share of the win, if the game is over."""
    out_in: int | None = None
    """The round that put the seat out."""


def can_review(game: AnyGame) -> bool:
    return game.play_out is not None or game.world is not None


def review(
    game: AnyGame, steps: Sequence[Step[Any, Any, Any]], seat: Seat, seed: int | str, effort: float = 1
) -> Review[Any]:
    """Of a game as far as it went. `effort` scales the number of worlds. Raises `NoReview`."""
    if not can_review(game):
        raise NoReview(f"{game.id} has no review")
    seats = len(game.scores(steps[0].state))
    if seat not in range(seats):
        raise NoReview(f"there is no seat {seat}: this game has seats 0 to {seats - 1}")

    decisions, out_in = [], None
    events: tuple[Any, ...] = ()
    own_moves: tuple[Any, ...] = ()
    for index, (before, step) in enumerate(pairwise(steps)):
        events += before.events
        round = game.round(before.state)
        if step.seat == seat:
            sight = Sight(game.view(before.state, seat), game.legal(before.state, seat), events, own_moves)
            if len(sight.legal) > 1:
                decisions.append(judge(game, sight, seat, step.move, seed, effort, move=index, round=round))
            own_moves += (step.move,)
        if out_in is None and game.is_out and game.is_out(game.view(step.state, seat), seat):
            out_in = round

    result = game.result(steps[-1].state)
    share = None if result is None else (seat in result.winners) / max(1, len(result.winners))
    return Review(tuple(decisions), game.round(steps[-1].state), share, out_in)


def judge(
    game: AnyGame,
    sight: Sight[Any, MoveT, Any],
    seat: Seat,
    played: MoveT,
    seed: int | str,
    effort: float = 1,
    *,
    move: int = 0,
    round: int = 0,
) -> Judged[MoveT]:
    """`move` and `round` only label the entry."""
    entropy = Random(msgspec.json.encode((str(seed), sight.view, sight.own_moves))).getrandbits(128)
    trier = Trier(game, sight, seat, np.random.default_rng(entropy), effort)
    sensible = game.worth_trying(sight)
    others = [each for each in trier.narrow(sensible) if each != played]
    # In fresh worlds: those that chose a move would flatter it.
    own, *tried = trier.try_out([played, *others[:1]], MEASURING_WORLDS)
    entry = Judged(move, played, played, _rounded(own.chance), 0.0, round)
    if not tried:
        return entry

    other, gaps = tried[0], tried[0].shares - own.shares
    gap, noise = float(gaps.mean()), STANDARD_ERRORS * float(gaps.std()) / math.sqrt(len(gaps))
    if gap > noise:
        is_clear = gap >= WORTH_SAYING
        why = game.explain(sight, other, own) if is_clear else None
        return Judged(move, played, other.move, _rounded(other.chance), _rounded(gap), round, is_clear, why)
    is_routine = played == game.standing_order(sight.view, sight.legal)
    if -gap > max(noise, WORTH_SAYING) and played in sensible and not is_routine:
        why = game.explain(sight, own, other)
        return msgspec.structs.replace(entry, why=why, lead=_rounded(-gap), next_best=other.move)
    return entry


def _rounded(chance: float) -> float:
    return round(chance, 3)
