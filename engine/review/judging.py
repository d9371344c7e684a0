"""Each decision is judged alone, from the seat's sight, the move played and the seed."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any, Generic, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from engine.game import AnyGame, MoveT, Seat, Sight
from engine.mind.mind import Opinion
from engine.mind.tables import Array
from engine.review.trying import Trier
from engine.story import Phrase, Step
from engine.trials import standard_error

CONFIRMING_WORLDS = 128
MEASURING_WORLDS = 2000
"""For a game without a network, whose play-outs go on to the end and so vary more."""
STANDARD_ERRORS = 3
"""A smaller difference is noise."""
CONFIRMING_ERRORS = 2
"""Enough for a difference that the network foresaw."""
HUNCH_ERROR = 0.02
"""About how far the network is off in what a move costs."""

# Of the chance to win.
WORTH_CHECKING = 0.015
WORTH_SAYING = 0.02
WORTH_PRAISING = 0.15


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
    doubt = _by_opinion(trier, game.mind().opinion(sight), played) if game.mind else _by_trying(trier, played)
    entry = Judged(move, played, played, _rounded(doubt.chance), 0.0, round)
    if doubt.other is None:
        return entry

    # In fresh worlds: those that chose a move would flatter it.
    own, other = trier.try_out([played, doubt.other], doubt.worlds)
    entry = replace(entry, chance=_rounded(own.chance))
    gap, noise = _gap(other.shares - own.shares, doubt.hunch)
    if gap > noise and doubt.may_blame:
        why = game.explain(sight, other, own) if game.explain else None
        if why or not game.explain:
            chance, is_clear = _rounded(max(other.chance, gap)), gap >= WORTH_SAYING
            return Judged(
                move, played, other.move, chance, _rounded(gap), round, is_clear, why if is_clear else None
            )
    if -gap > max(noise, WORTH_PRAISING) and doubt.may_praise:
        why = game.explain(sight, own, other) if game.explain else None
        if why or not game.explain:
            return replace(entry, why=why, lead=_rounded(min(-gap, own.chance)), next_best=other.move)
    return entry


class _Doubt(NamedTuple):
    """What is thought of a move before it is measured against another."""

    chance: float
    other: Any = None
    worlds: int = 0
    may_blame: bool = False
    may_praise: bool = False
    hunch: float | None = None
    """What the network expects the other move to gain."""


def _by_opinion(trier: Trier, opinion: Opinion[MoveT], played: MoveT) -> _Doubt:
    """A move that `hard` mixes in is never blamed, and the only better move is the Hint's."""
    chances, chance = opinion.chances, opinion.chances.get(played)
    if chance is None:
        return _Doubt(0, opinion.favourite, CONFIRMING_WORLDS, may_blame=True)
    if played not in opinion.mix:
        if (hunch := chances[opinion.favourite] - chance) >= WORTH_CHECKING:
            return _Doubt(chance, opinion.favourite, CONFIRMING_WORLDS, may_blame=True, hunch=hunch)
    elif len(chances) > 1 and not _is_routine(trier, played):
        other = max((each for each in chances if each != played), key=chances.__getitem__)
        if (hunch := chances[other] - chance) <= -WORTH_PRAISING:
            return _Doubt(chance, other, CONFIRMING_WORLDS, may_praise=True, hunch=hunch)
    return _Doubt(chance)


def _by_trying(trier: Trier, played: Any) -> _Doubt:
    sensible = trier.game.worth_trying(trier.sight)
    for other in trier.narrow(sensible):
        if other != played:
            return _Doubt(
                0, other, MEASURING_WORLDS, True, played in sensible and not _is_routine(trier, played)
            )
    return _Doubt(trier.try_out([played], MEASURING_WORLDS)[0].chance)


def _is_routine(trier: Trier, move: Any) -> bool:
    return bool(move == trier.game.standing_order(trier.sight.view, trier.sight.legal))


def _gap(gaps: Array, hunch: float | None) -> tuple[float, float]:
    """The measured gap and the network's, each weighed by how sure it is, and what is noise in that."""
    gap, error = float(gaps.mean()), standard_error(gaps)
    if hunch is None:
        return gap, STANDARD_ERRORS * error
    trust = error**2 / (error**2 + HUNCH_ERROR**2)
    return gap + trust * (hunch - gap), CONFIRMING_ERRORS * math.sqrt(trust) * HUNCH_ERROR


def _rounded(chance: float) -> float:
    return round(chance, 3)
