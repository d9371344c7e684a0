"""The manual's tables of results, as Markdown."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from benchmarks.arena import matches
from benchmarks.arena.matches import Match, Outcome, Share, average, hero_share, milliseconds_a_choice, share
from benchmarks.arena.players import habits
from benchmarks.arena.reviews import checked_review, fault_found, truth_rows
from engine.cold.events import FrozenOut
from engine.game import AnyGame, OptionValue, RuleSet

RIVALS_TIME = 10


@dataclass(frozen=True)
class Arena:
    game: AnyGame
    games: int
    """In each match."""
    pool: Executor
    rules: RuleSet = "rulebook"
    seed: int = 0

    def match(self, hero: str, rival: str, seats: int = 4, **options: OptionValue) -> Match:
        return Match(self.game.id, hero, rival, seats, self.game.rule_sets[self.rules] | options, self.seed)

    def play(self, hero: str, rival: str, seats: int = 4, **options: OptionValue) -> list[Outcome]:
        return matches.play_match(self.match(hero, rival, seats, **options), self.games, self.pool)

    def tables(self) -> Iterator[tuple[str, int, dict[str, OptionValue]]]:
        """Each seat count, also with each option that belongs to no rule set, and a name for it."""
        fixed = self.game.rule_sets[self.rules]
        extras = [
            {name: values[1]} for name, values in self.game.option_choices().items() if name not in fixed
        ]
        for extra in ({}, *extras):
            for seats in self.game.seats(self.game.read_options(fixed | extra)):
                yield ", ".join([str(seats), *extra]), seats, extra


def head(*titles: str) -> str:
    return f"{row(*titles)}\n|{'---|' * len(titles)}"


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def levels(arena: Arena) -> Iterator[str]:
    yield head("One", "Against three", "Win share", "CPU ms a choice")
    for hero, rival in [("easy", "random"), ("normal", "easy"), ("hard", "normal")]:
        outcomes = arena.play(hero, rival)
        yield row(f"`{hero}`", f"`{rival}`", hero_share(outcomes), f"{milliseconds_a_choice(outcomes):.2f}")


def against_habits(arena: Arena) -> Iterator[str]:
    yield head("Habit", "One `hard` against three of it")
    for habit in habits(arena.game):
        yield row(f"`{habit}`", hero_share(arena.play("hard", habit)))


def against_exploiter(arena: Arena) -> Iterator[str]:
    yield f"One exploiter against three `hard`: {hero_share(arena.play('exploiter', 'hard'))}"


def against_ismcts(arena: Arena) -> Iterator[str]:
    time = RIVALS_TIME * milliseconds_a_choice(
        matches.play_match(arena.match("hard", "normal"), 40, arena.pool)
    )
    outcomes = arena.play("hard", f"ismcts:{time}")
    yield f"One `hard` against three ISMCTS with {time:.0f} ms a choice: {hero_share(outcomes)}"


def seat_counts(arena: Arena) -> Iterator[str]:
    yield head("Seats", "One `hard` against `normal`")
    for name, seats, options in arena.tables():
        yield row(name, hero_share(arena.play("hard", "normal", seats, **options)))


def modes(arena: Arena) -> Iterator[str]:
    """Every mix of options, whatever the rule set."""
    yield head("Options", "Seats", "`hard` against `normal`", "Wins by seat, %", "Ties", "Last round decides")
    choices = arena.game.option_choices()
    for values in product(*choices.values()):
        options = dict(zip(choices, values, strict=True))
        for seats in arena.game.seats(arena.game.read_options(options)):
            strength = hero_share(arena.play("hard", "normal", seats, **options))
            equals = arena.play("hard", "hard", seats, **options)
            by_seat = " ".join(
                f"{100 * fmean(o.share_of(seat) for o in equals):.0f}" for seat in range(seats)
            )
            upsets = fmean(not set(o.winners) & set(o.leaders_before_last_round) for o in equals)
            named = ", ".join(f"{name} {str(value).lower()}" for name, value in options.items())
            yield row(named, seats, strength, by_seat, f"{matches.ties(equals).mean:.0%}", f"{upsets:.0%}")


def balance(
    arena: Arena, tables: Iterable[tuple[str, int, dict[str, OptionValue]]] = (("4", 4, {}),)
) -> Iterator[str]:
    """How games among equals end, and what the laziest plan gets against them."""
    columns, compared, (lazy, title) = BALANCE[arena.game.id]
    yield head("Seats", "All are", *columns, title)
    for (name, seats, options), level in product(tables, compared):
        outcomes, lazily = (arena.play(hero, level, seats, **options) for hero in (level, lazy))
        yield row(
            name, f"`{level}`", *(measure(outcomes) for measure in columns.values()), hero_share(lazily)
        )


def daily(arena: Arena) -> Iterator[str]:
    """Whether good play shows in a deal of the day, where a place is by score."""
    lazy, _ = BALANCE[arena.game.id][2]
    pairs = list(zip(arena.play("hard", "hard"), arena.play(lazy, "hard"), strict=True))
    more = [good.scores[good.hero] > idle.scores[idle.hero] for good, idle in pairs]
    still_in = [FrozenOut(good.hero) not in good.events for good, _ in pairs]
    yield head(f"`hard` scores more than `{lazy}` in the same deal and seat", "… and is not out")
    yield row(share(more), share([a and b for a, b in zip(more, still_in, strict=True)]))


def coach(arena: Arena, rival: str = "hard") -> Iterator[str]:
    """Both play the same deals from the same seats, so the gain is taken game by game."""
    yield head("Against three", "`normal`", "With the coach", "Gain")
    alone, coached = arena.play("normal", rival), arena.play("coached", rival)
    gain = average([b.share_of(b.hero) - a.share_of(a.hero) for a, b in zip(alone, coached, strict=True)])
    yield row(f"`{rival}`", hero_share(alone), hero_share(coached), gain)


def faults(arena: Arena) -> Iterator[str]:
    yield head("Against three `hard`", "Marks a game", "Their cost, in wins", "A review's CPU s: mean, most")
    for hero in ("random", "normal", "hard"):
        marks, costs, seconds = zip(
            *matches.for_each_game(fault_found, arena.match(hero, "hard"), arena.games, arena.pool),
            strict=True,
        )
        yield row(
            f"`{hero}`",
            f"{fmean(marks):.1f}",
            f"{fmean(costs):.2f}",
            f"{fmean(seconds):.2f}, {max(seconds):.2f}",
        )


def truth(arena: Arena) -> Iterator[str]:
    """Half the reviews are of `normal`, and half of random play."""
    yield head(
        "Sentence", "Said", "Untrue facts", "Said of the better move, %", "Counted", "Of the worse", "Counted"
    )
    reviews = [
        checks
        for hero in ("normal", "random")
        for checks in matches.for_each_game(
            checked_review, arena.match(hero, "hard"), arena.games // 2, arena.pool
        )
    ]
    for cells in truth_rows([check for checks in reviews for check in checks]):
        yield row(*cells)


Measures = dict[str, Callable[[list[Outcome]], Share]]
BALANCE: dict[str, tuple[Measures, tuple[str, ...], tuple[str, str]]] = {
    "tails": (
        {
            "Winner's part of the flames": matches.winners_part,
            "Round 9's winner wins": matches.last_round_wins,
        },
        ("normal", "hard"),
        ("pass-until-last", "Passing until round 9 wins"),
    ),
    "cold": (
        {
            "A sole winner": matches.sole_winner,
            "Nobody scores": matches.nobody_scores,
            "Surrenders": matches.surrenders,
        },
        ("easy", "normal", "hard"),
        ("always-surrender", "Always surrendering wins"),
    ),
}
"""For each game: what is measured, among which levels, and the laziest habit."""
TABLES: dict[str, Callable[[Arena], Iterator[str]]] = {
    "levels": levels,
    "habits": against_habits,
    "exploiter": against_exploiter,
    "balance": balance,
    "balance-by-seats": lambda arena: balance(arena, arena.tables()),
    "seats": seat_counts,
    "ismcts": against_ismcts,
    "modes": modes,
    "daily": daily,
    "coach": lambda arena: coach(arena, "normal"),
    "coach-hard": coach,
    "faults": faults,
    "truth": truth,
}
