"""The manual's tables of results, as Markdown."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import product

from benchmarks.arena.matches import (
    Match,
    Outcome,
    Share,
    average,
    hero_share,
    last_round_wins,
    milliseconds_a_choice,
    play_match,
    share,
    ties,
    winners_part,
)
from benchmarks.arena.players import habits
from engine.game import AnyGame, RuleSet

RIVALS_TIME = 10


def levels(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    yield "| One | Against three | Win share | CPU ms a choice |\n|---|---|---|---|"
    pairs = [("easy", "random"), ("normal", "easy"), ("hard", "random"), ("hard", "normal")]
    for hero, rival in pairs:
        outcomes = _four_seats(game, games, pool, rules, seed)(hero, rival)
        yield f"| `{hero}` | `{rival}` | {hero_share(outcomes)} | {milliseconds_a_choice(outcomes):.2f} |"


def against_habits(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    yield "| Habit | One `hard` against three of it | One of it against three `hard` |\n|---|---|---|"
    play = _four_seats(game, games, pool, rules, seed)
    for habit in habits(game):
        yield f"| `{habit}` | {hero_share(play('hard', habit))} | {hero_share(play(habit, 'hard'))} |"


def against_exploiter(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    outcomes = _four_seats(game, games, pool, rules, seed)("exploiter", "hard")
    yield f"One exploiter against three `hard`: {hero_share(outcomes)}"


def coach(
    game: AnyGame,
    games: int,
    pool: Executor,
    rules: RuleSet = "rulebook",
    seed: int = 0,
    rival: str = "normal",
) -> Iterator[str]:
    """Both play the same deals from the same seats, so the gain is taken game by game."""
    yield "| Against three | `normal` | With the coach | Gain | The coach's CPU s a game: mean, most |"
    yield "|---|---|---|---|---|"
    alone, coached = (
        _four_seats(game, games, pool, rules, seed)(hero, rival) for hero in ("normal", "coached")
    )
    gain = average([b.share_of(b.hero) - a.share_of(a.hero) for a, b in zip(alone, coached, strict=True)])
    seconds = [each.hero_seconds for each in coached]
    cost = f"{sum(seconds) / games:.2f}, {max(seconds):.2f}"
    yield f"| `{rival}` | {hero_share(alone)} | {hero_share(coached)} | {gain} | {cost} |"


def balance(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    """How games among equals end."""
    columns = BALANCE[game.id]
    yield f"| Four of | {' | '.join(columns)} |\n|---|{'---|' * len(columns)}"
    for level in ("normal", "hard"):
        outcomes = _four_seats(game, games, pool, rules, seed)(level, level)
        yield f"| `{level}` | {' | '.join(str(measure(outcomes)) for measure in columns.values())} |"


def against_ismcts(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    ours = milliseconds_a_choice(_four_seats(game, 40, pool, rules, seed)("hard", "normal"))
    outcomes = _four_seats(game, games, pool, rules, seed)("hard", f"ismcts:{RIVALS_TIME * ours}")
    yield f"One `hard` against three ISMCTS with {RIVALS_TIME * ours:.0f} ms a choice: {hero_share(outcomes)}"


def seat_counts(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    yield "| Seats | One `hard` against `normal` |\n|---|---|"
    options = game.rule_sets[rules]
    for seats in game.seats(game.read_options(options)):
        outcomes = play_match(Match(game.id, "hard", "normal", seats, options, seed), games, pool)
        yield f"| {seats} | {hero_share(outcomes)} |"


def modes(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet = "rulebook", seed: int = 0
) -> Iterator[str]:
    """Every mix of options, whatever the rule set."""
    yield "| Options | Seats | `hard` against `normal` | Wins by seat, % | Ties | Last round decides |"
    yield "|---|---|---|---|---|---|"
    choices = game.option_choices()
    for values in product(*choices.values()):
        options = dict(zip(choices, values, strict=True))
        for seats in game.seats(game.read_options(options)):
            strength = hero_share(
                play_match(Match(game.id, "hard", "normal", seats, options, seed), games, pool)
            )
            equals = play_match(Match(game.id, "hard", "hard", seats, options, seed), games, pool)
            by_seat = " ".join(
                f"{100 * share([o.share_of(seat) for o in equals]).mean:.0f}" for seat in range(seats)
            )
            upsets = share([not set(o.winners) & set(o.leaders_before_last_round) for o in equals]).mean
            named = ", ".join(f"{name} {str(value).lower()}" for name, value in options.items())
            yield f"| {named} | {seats} | {strength} | {by_seat} | {ties(equals).mean:.0%} | {upsets:.0%} |"


def _four_seats(
    game: AnyGame, games: int, pool: Executor, rules: RuleSet, seed: int
) -> Callable[[str, str], list[Outcome]]:
    return lambda hero, rival: play_match(
        Match(game.id, hero, rival, 4, game.rule_sets[rules], seed), games, pool
    )


BALANCE: dict[str, dict[str, Callable[[list[Outcome]], Share]]] = {
    "tails": {
        "Round 9's winner wins": last_round_wins,
        "Winner's part of the flames": winners_part,
        "Ties": ties,
    },
    "cold": {"Ties": ties},
}
TABLES: dict[str, Callable[[AnyGame, int, Executor, RuleSet, int], Iterator[str]]] = {
    "levels": levels,
    "habits": against_habits,
    "exploiter": against_exploiter,
    "balance": balance,
    "seats": seat_counts,
    "ismcts": against_ismcts,
    "modes": modes,
    "coach": coach,
    "coach-hard": partial(coach, rival="hard"),
}
