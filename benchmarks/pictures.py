"""How long a result's picture takes, how big it is, and whether the event loop feels it."""

import asyncio
import multiprocessing
import time
from statistics import median

import psutil

from engine.games import GAMES
from features.results.pictures.maker import PictureMaker
from features.results.pictures.podium import Podium, Row

PICTURES = 10
NAMES = {
    "plain": ["Макс", "Оля", "Тарас", "Іра", "Olexandra", "Лев"],
    "hard": ["Ж" * 64, "藏" * 64, "محمد عبد الله " * 4, "<b>&" * 16, "प्रिया " * 9, "🐉" * 64],
}


def _podium(game_id: str, names: list[str], number: int) -> Podium:
    rows = tuple(Row(name, at, number + 30 - 5 * at, at + 1, at == 0) for at, name in enumerate(names))
    line = f"The biggest steal: in round 9, {names[0][:24]} takes {number} flames from {names[1][:24]}."
    return Podium(game_id, "Жар-хвостики", f"{names[0]} wins!", rows, line, "t.me/firefrost_bot")


async def _timed(studio: PictureMaker, podium: Podium) -> tuple[float, int, float]:
    """Milliseconds until the JPEG is here, its bytes, and the longest stall of the loop meanwhile."""
    began, stall = time.perf_counter(), 0.0
    drawing = asyncio.create_task(studio.picture(podium))
    while not drawing.done():
        asleep = time.perf_counter()
        await asyncio.sleep(0.001)
        stall = max(stall, time.perf_counter() - asleep)
    jpeg = drawing.result()
    assert jpeg is not None
    return (time.perf_counter() - began) * 1000, len(jpeg), stall * 1000


def _cpu_ms() -> float:
    """Of the process that draws. On a busy machine this says more than the clock does."""
    [drawer] = multiprocessing.active_children()
    spent = psutil.Process(drawer.pid).cpu_times()
    return (spent.user + spent.system) * 1000


async def main() -> None:
    studio = PictureMaker()
    for game_id in GAMES:
        await studio.warm_up(game_id)
        first, _, _ = await _timed(studio, _podium(game_id, NAMES["plain"], PICTURES))
        print(f"{game_id}, the first picture after warming up: {first:.0f} ms")
        for kind, names in NAMES.items():
            cpu_before = _cpu_ms()
            runs = [await _timed(studio, _podium(game_id, names, number)) for number in range(PICTURES)]
            times, sizes, stalls = zip(*runs, strict=True)
            print(
                f"{game_id}, six {kind} names: median {median(times):.0f} ms, worst {max(times):.0f} ms, "
                f"CPU {(_cpu_ms() - cpu_before) / PICTURES:.0f} ms each, "
                f"at most {max(sizes) / 1000:.0f} KB; the loop stalled for at most {max(stalls):.0f} ms"
            )


if __name__ == "__main__":
    asyncio.run(main())
