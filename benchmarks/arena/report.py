"""The manual's tables of results, as Markdown."""

from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import product

from benchmarks.arena.matches import Match, hero_share, milliseconds_a_choice, play_match, share
from benchmarks.arena.players import habits
from engine.game import AnyGame

RIVALS_TIME = 10


def levels(game: AnyGame, games: int, pool: Executor) -> Iterator[str]:
    yield "| One | Against three | Win share | CPU ms a choice |\n|---|---|---|---|"
    pairs = [("easy", "random"), ("normal", "easy"), ("hard", "random"), ("hard", "normal")]
    for hero, rival in pairs:
        outcomes = play_match(Match(game.id, hero, rival), games, pool)
        yield f"| `{hero}` | `{rival}` | {hero_share(outcomes)} | {milliseconds_a_choice(outcomes):.2f} |"


def against_habits(game: AnyGame, games: int, pool: Executor) -> Iterator[str]:
    yield "| Habit | One `hard` against three of it | One of it against three `hard` |\n|---|---|---|"
    for habit in habits(game):
        both = (play_match(Match(game.id, *pair), games, pool) for pair in (("hard", habit), (habit, "hard")))
        yield f"| `{habit}` | {' | '.join(str(hero_share(outcomes)) for outcomes in both)} |"


def against_ismcts(game: AnyGame, games: int, pool: Executor) -> Iterator[str]:
    ours = milliseconds_a_choice(play_match(Match(game.id, "hard", "normal"), 40, pool))
    outcomes = play_match(Match(game.id, "hard", f"ismcts:{RIVALS_TIME * ours}"), games, pool)
    yield f"One `hard` against three ISMCTS with {RIVALS_TIME * ours:.0f} ms a choice: {hero_share(outcomes)}"


def modes(game: AnyGame, games: int, pool: Executor) -> Iterator[str]:
    yield "| Options | Seats | `hard` against `normal` | Wins by seat, % | Ties | Last round decides |"
    yield "|---|---|---|---|---|---|"
    choices = game.option_choices()
    for values in product(*choices.values()):
        options = dict(zip(choices, values, strict=True))
        for seats in game.seats(game.read_options(options)):
            strength = hero_share(play_match(Match(game.id, "hard", "normal", seats, options), games, pool))
            equals = play_match(Match(game.id, "hard", "hard", seats, options), games, pool)
            by_seat = " ".join(
                f"{100 * share([o.share_of(seat) for o in equals]).mean:.0f}" for seat in range(seats)
            )
            ties = share([len(each.winners) > 1 for each in equals]).mean
            upsets = share([not set(o.winners) & set(o.leaders_before_last_round) for o in equals]).mean
            named = ", ".join(f"{name} {str(value).lower()}" for name, value in options.items())
            yield f"| {named} | {seats} | {strength} | {by_seat} | {ties:.0%} | {upsets:.0%} |"


TABLES = {"levels": levels, "habits": against_habits, "ismcts": against_ismcts, "modes": modes}
