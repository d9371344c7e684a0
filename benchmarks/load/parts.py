"""Parts by themselves: the engine, a game's first and last move, and the start of a command."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import msgspec

from benchmarks.load.seeding import accepted, random_game, services_on, started
from benchmarks.load.size import Size
from engine.game import Illegal
from engine.games import GAMES
from engine.table.record import record_of
from infra.clock import now_ms
from infra.redis.embedded import embedded_redis
from infra.table_store.stored_table import StoredTable
from locales.words import words_for
from webapp.snapshots import Viewer


def engine_alone(size: Size) -> None:
    for game in GAMES.values():
        rng, options, moves, start = Random(0), game.read_options(game.rulebook), 0, time.process_time()
        for _ in range(50 * size.repeats):
            state, _ = game.start(4, options, game.deal(options, rng))
            while to_move := game.to_move(state):
                step = game.apply(state, to_move[0], rng.choice(game.legal(state, to_move[0])))
                assert not isinstance(step, Illegal)
                state, moves = step[0], moves + 1
        print(f"The engine alone, {game.id}: {moves / (time.process_time() - start):.0f} moves a second")


async def first_and_last_move(size: Size) -> bytes:
    """Storing a move and making its four snapshots, with no socket to dilute the ratio. Gives a record."""
    words, rng = words_for("uk"), Random(0)
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as url:
        async with services_on(url) as services:
            for game_id in GAMES:
                games = []
                for _ in range(2 * size.repeats):
                    stored, costs = await started(services, game_id), []
                    viewers = [Viewer(person.id, words) for person in stored.aside.people]
                    _show(stored, viewers)
                    for number, (person, move) in enumerate(list(random_game(stored, rng))):
                        start = time.process_time()
                        stored = accepted(
                            await services.tables.submit(stored.code, person, move, str(number))
                        )
                        _show(stored, viewers)
                        costs.append(time.process_time() - start)
                    games.append(costs)
                first, last = (1000 * statistics.median(costs[at] for costs in games) for at in (0, -1))
                print(f"{game_id}: first move {first:.3f} ms, last {last:.3f} ms, {last / first:.2f}×")
    return msgspec.json.encode(record_of(stored.table, []))


def _show(stored: StoredTable, viewers: list[Viewer]) -> None:
    for viewer in viewers:
        msgspec.json.encode(viewer.snapshot(stored, now_ms()))


def command_starts(size: Size, record: bytes) -> None:
    firefrost = str(Path(sys.executable).with_name("firefrost"))
    commands = {
        "python -c pass": [sys.executable, "-c", "pass"],
        "firefrost --help": [firefrost, "--help"],
        "firefrost replay": [firefrost, "replay", "-"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(size.repeats):
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, input=record, capture_output=True, check=True, env={})
            times[name].append(time.perf_counter() - start)
    bare = statistics.median(times["python -c pass"])
    for name, seconds in times.items():
        print(f"{name}: {1000 * statistics.median(seconds):.0f} ms, {statistics.median(seconds) / bare:.1f}×")
