"""Reviews of the arena's games: how much fault they find, and whether what they say is so.

A sentence is checked without the coach's arrays or its guesses. Its facts are worked out on the engine, and
its frequencies are counted by playing both moves again from the true position, secrets and all.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from benchmarks.arena import cold_claims, tails_claims
from benchmarks.arena.claims import Claim, Round, Said
from benchmarks.arena.matches import Match, play
from engine.game import AnyGame, Seat, Sight
from engine.games import GAMES
from engine.review import Judged, review
from engine.story import Step

REPLAYS = 3
CLAIMS = {"tails": tails_claims.claim, "cold": cold_claims.claim}


class Check(NamedTuple):
    sentence: str
    facts_hold: bool
    percents: dict[str, tuple[int | None, float]]
    """For the better move and the worse: what was said, if anything, and what was counted."""


def fault_found(match: Match, number: int) -> tuple[int, float, float]:
    """The marks of one review, their cost, and its seconds of CPU."""
    played, began = play(match, number), time.process_time()
    decisions = review(GAMES[match.game], played.steps, played.hero, match.seed).decisions
    marked = [each.loss for each in decisions if each.is_clear]
    return len(marked), sum(marked), time.process_time() - began


def checked_review(match: Match, number: int) -> list[Check]:
    game, played = GAMES[match.game], play(match, number)
    rng = Random(f"replays {match.seed} {number}")
    decisions = review(game, played.steps, played.hero, match.seed).decisions
    return [_checked(game, played.steps, played.hero, entry, rng) for entry in decisions if entry.why]


def _checked(
    game: AnyGame, steps: Sequence[Step[Any, Any, Any]], seat: Seat, entry: Judged[Any], rng: Random
) -> Check:
    assert entry.why is not None
    state, name = steps[entry.move].state, entry.why.name.removeprefix("why-")
    better, worse = (entry.best, entry.played) if entry.is_clear else (entry.played, entry.next_best)
    named = {role: seats[0] for role, seats in entry.why.players.items()}
    claim: Claim = CLAIMS[game.id](name, Said(state, seat, better, worse, {**named, **entry.why.values}))
    percents = {}
    for which, move in {"better": better, "worse": worse}.items() if claim.happens else ():
        assert claim.happens is not None
        counted = fmean(claim.happens(_round_after(game, state, seat, move, rng)) for _ in range(REPLAYS))
        said = entry.why.values.get(which)
        percents[which] = (None if said is None else int(said), 100 * counted)
    return Check(name, claim.holds, percents)


def _round_after(game: AnyGame, state: Any, seat: Seat, move: Any, rng: Random) -> Round:
    round, (state, events) = game.round(state), game.advance(state, seat, move)
    while game.round(state) == round and (to_move := game.to_move(state)):
        sight: Sight[Any, Any, Any] = Sight(
            game.view(state, to_move[0]), game.legal(state, to_move[0]), (), ()
        )
        state, happened = game.advance(state, to_move[0], game.computer(sight, "hard", rng))
        events += happened
    return Round(state, events)


def truth_rows(checks: list[Check]) -> Iterator[list[object]]:
    by_sentence = defaultdict(list)
    for check in checks:
        by_sentence[check.sentence].append(check)
    for sentence, some in sorted(by_sentence.items(), key=lambda item: -len(item[1])):
        cells: list[object] = [f"`{sentence}`", len(some), sum(not check.facts_hold for check in some)]
        for which in ("better", "worse"):
            pairs = [check.percents[which] for check in some if check.percents]
            said, counted = [s for s, _ in pairs if s is not None], [c for _, c in pairs]
            cells.append(f"{fmean(said):.0f}" if said else "")
            margin = 1.96 * pstdev(counted) / math.sqrt(len(counted)) if counted else 0
            cells.append(f"{fmean(counted):.0f} ± {margin:.0f}" if counted else "")
        yield cells
