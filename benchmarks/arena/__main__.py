import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from typing import get_args

from benchmarks.arena.matches import Match, hero_share, milliseconds_a_choice, play_match
from benchmarks.arena.report import TABLES
from engine.game import RuleSet
from engine.games import GAMES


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
    match.add_argument("hero", help="random, a level, a habit, coached, exploiter, or ismcts:<milliseconds>")
    match.add_argument("rival")
    match.add_argument("--seats", type=int, default=4)
    match.add_argument("--options", type=json.loads, default={}, help="JSON, laid over the rule set")
    report.add_argument("table", choices=TABLES)
    given = parser.parse_args()
    game = GAMES[given.game]

    with ProcessPoolExecutor(given.workers) as pool:
        if given.command == "report":
            for line in TABLES[given.table](game, given.games, pool, given.rules, given.seed):
                print(line, flush=True)
        else:
            options = game.rule_sets[given.rules] | given.options
            pairing = Match(given.game, given.hero, given.rival, given.seats, options, given.seed)
            outcomes = play_match(pairing, given.games, pool)
            print(f"{hero_share(outcomes)}, {milliseconds_a_choice(outcomes):.2f} ms of CPU a choice")


if __name__ == "__main__":
    main()
