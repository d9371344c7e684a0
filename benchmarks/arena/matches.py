"""Playing a match, and what it shows."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from tqdm import tqdm

from benchmarks.arena.player import BadPlayer
from benchmarks.arena.players import player_named
from engine.cold.computer.reading import duels
from engine.game import OptionValue, Seat, Sight
from engine.games import GAMES
from engine.story import Step
from engine.tails.cards import ROUNDS
from engine.tails.events import RoundWon

T = TypeVar("T")


class Match(Struct, frozen=True):
    """One `hero` against copies of `rival`."""

    game: str
    hero: str
    rival: str
    seats: int = 4
    options: dict[str, OptionValue] = {}
    seed: int = 0


class Outcome(Struct, frozen=True):
    hero: Seat
    winners: tuple[Seat, ...]
    leaders_before_last_round: tuple[Seat, ...]
    hero_seconds: float
    hero_choices: int
    """Turns with more than one legal move."""
    scores: tuple[int, ...] = ()
    events: tuple[Any, ...] = ()

    def share_of(self, seat: Seat) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0


class Share(Struct, frozen=True):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.0%} ({self.low * 100:.0f}–{self.high * 100:.0f})"


class Played(NamedTuple):
    steps: list[Step[Any, Any, Any]]
    hero: Seat
    hero_seconds: list[float]
    """For each choice."""


def play(match: Match, number: int) -> Played:
    """The hero moves one seat on with each game."""
    game = GAMES[match.game]
    options, hero = game.read_options(match.options), number % match.seats
    players = [player_named(game, match.hero if seat == hero else match.rival) for seat in range(match.seats)]
    state, events = game.start(
        match.seats, options, game.deal(options, Random(f"deal {match.seed} {number}"))
    )
    rngs = [Random(f"seat {seat} {match.seed} {number}") for seat in range(match.seats)]
    moves: list[tuple[object, ...]] = [()] * match.seats
    played = Played([Step(state, events)], hero, [])
    while to_move := game.to_move(state):
        seat = to_move[0]
        legal = game.legal(state, seat)
        move = legal[0]
        if len(legal) > 1:
            sight, began = Sight(game.view(state, seat), legal, events, moves[seat]), time.process_time()
            move = players[seat](sight, rngs[seat])
            if seat == hero:
                played.hero_seconds.append(time.process_time() - began)
        if move not in legal:
            name = match.hero if seat == hero else match.rival
            raise BadPlayer(f"{name} played {move!r}, which is not legal, in game {number}.")
        state, happened = game.advance(state, seat, move)
        events, moves[seat] = events + happened, (*moves[seat], move)
        played.steps.append(Step(state, happened, seat, move))
    return played


def play_game(match: Match, number: int) -> Outcome:
    game, (steps, hero, seconds) = GAMES[match.game], play(match, number)
    end, events = steps[-1].state, tuple(event for step in steps for event in step.events)
    last_round = next(step.state for step in steps if game.round(step.state) == game.round(end))
    leaders = game.winners(last_round)
    return Outcome(hero, game.winners(end), leaders, sum(seconds), len(seconds), game.scores(end), events)


def for_each_game(measure: Callable[[Match, int], T], match: Match, games: int, pool: Executor) -> list[T]:
    results = pool.map(partial(measure, match), range(games), chunksize=max(1, games // 50))
    label = f"{match.game}: {match.hero} against {match.rival}"
    return list(tqdm(results, label, games, leave=False, disable=None))


def play_match(match: Match, games: int, pool: Executor) -> list[Outcome]:
    return for_each_game(play_game, match, games, pool)


def share(values: Sequence[float]) -> Share:
    """With Wilson's 95% interval, which is a little wide where wins are split."""
    count, z = len(values), 1.96
    mean = sum(values) / count
    centre = (mean + z * z / (2 * count)) / (1 + z * z / count)
    margin = z * math.sqrt(mean * (1 - mean) / count + z * z / (4 * count * count)) / (1 + z * z / count)
    return Share(mean, max(0, centre - margin), min(1, centre + margin))


def average(values: list[float]) -> Share:
    """Of fractions that are not wins and losses, with the normal 95% interval."""
    mean = statistics.fmean(values)
    margin = 1.96 * statistics.pstdev(values) / math.sqrt(len(values))
    return Share(mean, mean - margin, mean + margin)


def hero_share(outcomes: list[Outcome]) -> Share:
    return share([outcome.share_of(outcome.hero) for outcome in outcomes])


def milliseconds_a_choice(outcomes: list[Outcome]) -> float:
    return 1000 * sum(each.hero_seconds for each in outcomes) / sum(each.hero_choices for each in outcomes)


def ties(outcomes: list[Outcome]) -> Share:
    return share([len(each.winners) > 1 for each in outcomes])


def last_round_wins(outcomes: list[Outcome]) -> Share:
    """How often the last round's winner wins the game. A shared win counts in full."""
    return share(
        [
            any(isinstance(e, RoundWon) and e.round == ROUNDS and e.seat in each.winners for e in each.events)
            for each in outcomes
        ]
    )


def winners_part(outcomes: list[Outcome]) -> Share:
    """The highest score as a part of all scores."""
    return average([max(each.scores) / max(1, sum(each.scores)) for each in outcomes])


def sole_winner(outcomes: list[Outcome]) -> Share:
    return share([len(each.winners) == 1 for each in outcomes])


def nobody_scores(outcomes: list[Outcome]) -> Share:
    return share([not any(each.scores) for each in outcomes])


def surrenders(outcomes: list[Outcome]) -> Share:
    """The hero's, as a part of its duels."""
    return share(
        [
            each.hero in duel.surrendered
            for each in outcomes
            for wands, duel in duels(each.events)
            if wands[each.hero] is not None
        ]
    )
