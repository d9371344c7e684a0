"""Playing a match, and what it shows."""

import math
import statistics
import time
from concurrent.futures import Executor
from functools import partial
from random import Random

from msgspec import Struct
from tqdm import tqdm

from benchmarks.arena.players import player_named
from engine.game import OptionValue, Seat, Sight
from engine.games import GAMES
from engine.tails.events import RoundWon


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
    last_round_winner: Seat | None = None
    """In Tails on Fire, unless nobody or the Trickster won that round."""

    def share_of(self, seat: Seat) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0


class Share(Struct, frozen=True):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.0%} ({self.low * 100:.0f}–{self.high * 100:.0f})"


def play_game(match: Match, number: int) -> Outcome:
    game = GAMES[match.game]
    options, hero = game.read_options(match.options), number % match.seats
    players = [player_named(game, match.hero if seat == hero else match.rival) for seat in range(match.seats)]
    state, events = game.start(
        match.seats, options, game.deal(options, Random(f"deal {match.seed} {number}"))
    )
    rngs = [Random(f"seat {seat} {match.seed} {number}") for seat in range(match.seats)]
    moves: list[tuple[object, ...]] = [()] * match.seats
    round, leaders, seconds, choices = 0, game.winners(state), 0.0, 0
    while to_move := game.to_move(state):
        if game.round(state) != round:
            round, leaders = game.round(state), game.winners(state)
        seat = to_move[0]
        legal = game.legal(state, seat)
        move = legal[0]
        if len(legal) > 1:
            sight, began = Sight(game.view(state, seat), legal, events, moves[seat]), time.process_time()
            move = players[seat](sight, rngs[seat])
            if seat == hero:
                seconds, choices = seconds + time.process_time() - began, choices + 1
        if move not in legal:
            raise ValueError(f"seat {seat} played {move}, which is not legal, in game {number} of {match}")
        state, happened = game.advance(state, seat, move)
        events, moves[seat] = events + happened, (*moves[seat], move)
    last = next((each.seat for each in events if isinstance(each, RoundWon) and each.round == round), None)
    return Outcome(hero, game.winners(state), leaders, seconds, choices, game.scores(state), last)


def play_match(match: Match, games: int, pool: Executor) -> list[Outcome]:
    """The hero moves one seat on with each game."""
    outcomes = pool.map(partial(play_game, match), range(games), chunksize=max(1, games // 50))
    label = f"{match.game}: {match.hero} against {match.rival}"
    return list(tqdm(outcomes, label, games, leave=False, disable=None))


def share(values: list[float]) -> Share:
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
    return share([each.last_round_winner in each.winners for each in outcomes])


def winners_part(outcomes: list[Outcome]) -> Share:
    """The highest score as a part of all scores."""
    return average([max(each.scores) / max(1, sum(each.scores)) for each in outcomes])
