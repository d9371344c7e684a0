import argparse
import json
from concurrent.futures import ProcessPoolExecutor

from benchmarks.arena.matches import Match, hero_share, milliseconds_a_choice, play_match
from benchmarks.arena.report import TABLES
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
    match.add_argument("hero", help="random, a level, a habit, or ismcts:<milliseconds>")
    match.add_argument("rival")
    match.add_argument("--seats", type=int, default=4)
    match.add_argument("--options", type=json.loads, default={})
    match.add_argument("--seed", type=int, default=0)
    report.add_argument("table", choices=TABLES)
    given = parser.parse_args()

    with ProcessPoolExecutor(given.workers) as pool:
        if given.command == "report":
            for line in TABLES[given.table](GAMES[given.game], given.games, pool):
                print(line, flush=True)
        else:
            pairing = Match(given.game, given.hero, given.rival, given.seats, given.options, given.seed)
            outcomes = play_match(pairing, given.games, pool)
            print(f"{hero_share(outcomes)}, {milliseconds_a_choice(outcomes):.2f} ms of CPU a choice")


if __name__ == "__main__":
    main()
