import argparse
from pathlib import Path
from statistics import fmean
from typing import get_args

import numpy as np

from benchmarks.arena.exploiter import exploiter_file
from benchmarks.training.courses import COURSES, against_hard
from engine.cold.mind.tables import ColdTables
from engine.game import RuleSet
from engine.games import GAMES
from engine.mind.mind import AnyTables, Mind, read_weights, weights_file
from engine.tails.mind.tables import TailsTables

TABLES: dict[str, type[AnyTables]] = {"tails": TailsTables, "cold": ColdTables}
BATCHES_A_LINE = 10


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.training")
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--exploit", choices=get_args(RuleSet), help="train a rival against three `hard`")
    parser.add_argument("--batches", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, help="by default, the file that `hard` or the arena reads")
    given = parser.parse_args()
    try:
        from benchmarks.training.teaching import by_beating, by_self_play
    except ModuleNotFoundError as error:
        raise SystemExit(f"Training needs {error.name}: pip install -e '.[training]'") from None

    game, make, output = GAMES[given.game], TABLES[given.game], Path(str(weights_file(given.game)))
    course = against_hard(COURSES[game.id]) if given.exploit else COURSES[game.id]
    course = course._replace(batches=given.batches or course.batches)
    if given.exploit:
        progress = by_beating(game, Mind(make, read_weights(output)), given.exploit, course, given.seed)
        output = exploiter_file(game, given.exploit)
    else:
        progress = by_self_play(game, make, course, given.seed)

    done = []
    for batch in progress:
        done.append(batch._replace(weights={}))
        if len(done) % BATCHES_A_LINE == 0 or len(done) == course.batches:
            games, share = sum(each.games for each in done), fmean(e.share for e in done[-BATCHES_A_LINE:])
            won = f", winning {share:.1%}" if given.exploit else ""
            print(f"{len(done)} of {course.batches} batches, {games:,} games{won}", flush=True)
    # Only now, so that a run that is broken off leaves the old network.
    halved = {name: layer.astype("f2") for name, layer in batch.weights.items()}
    np.savez_compressed(given.output or output, allow_pickle=False, **halved)


if __name__ == "__main__":
    main()
