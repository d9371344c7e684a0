import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import get_args

import msgspec

from benchmarks.arena.matches import hero_share, milliseconds_a_choice
from benchmarks.arena.player import BadPlayer
from benchmarks.arena.report import TABLES, Arena
from engine.game import RuleSet
from engine.games import GAMES
from engine.mind import BadWeights


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.arena")
    commands = parser.add_subparsers(dest="command", required=True)
    match = commands.add_parser("match", help="one player against copies of another")
    report = commands.add_parser("report", help="one of the manual's tables")
    for command in (match, report):
        command.add_argument("game", choices=GAMES)
        command.add_argument("--games", type=int, default=400, help="in each match")
        command.add_argument("--workers", type=int, help="all cores by default")
        command.add_argument("--rules", choices=get_args(RuleSet), default="rulebook")
        command.add_argument("--seed", type=int, default=0)
    match.add_argument(
        "hero", help="random, a level, a habit, coached, exploiter, ismcts:<ms> or module:function"
    )
    match.add_argument("rival")
    match.add_argument("--seats", type=int, default=4)
    match.add_argument("--options", type=json.loads, default={}, help="JSON, laid over the rule set")
    report.add_argument("table", choices=TABLES)
    given = parser.parse_args()

    try:
        with ProcessPoolExecutor(given.workers) as pool:
            arena = Arena(GAMES[given.game], given.games, pool, given.rules, given.seed)
            for line in TABLES[given.table](arena) if given.command == "report" else _match(arena, given):
                print(line, flush=True)
    except (BadPlayer, BadWeights) as error:
        raise SystemExit(str(error)) from None


def _match(arena: Arena, given: argparse.Namespace) -> Iterator[str]:
    try:
        options = arena.game.read_options(arena.game.rule_sets[arena.rules] | given.options)
    except (msgspec.ValidationError, TypeError) as error:
        raise SystemExit(f"--options: {error}") from None
    if given.seats not in (seats := arena.game.seats(options)):
        raise SystemExit(f"--seats: with these options there are {seats[0]} to {seats[-1]}.")
    outcomes = arena.play(given.hero, given.rival, given.seats, **given.options)
    yield f"{hero_share(outcomes)}, {milliseconds_a_choice(outcomes):.2f} ms of CPU a choice"


if __name__ == "__main__":
    main()
