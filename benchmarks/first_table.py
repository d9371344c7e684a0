"""How long a slow phone with an empty cache takes from opening a table's link to a table that it can play."""

import asyncio
import contextlib
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import httpx
from playwright.async_api import Browser, async_playwright

from engine.games import GAMES
from playground.launch import launch_url, sign_launch_data
from playground.model import User
from playground.playground import DEFAULT_TOKEN
from tests.support.chromium import launch_chromium

RUNS = 7
CPU_SLOWDOWN = 4
BYTES_A_SECOND = 1_600_000 // 8
LATENCY_MS = 150
PATIENCE_SECONDS = 20

# The frame after the one in which the table first takes a move.
_NOTE_WHEN_PLAYABLE = """
window.playableAt = new Promise((resolve) => {
  const look = () => {
    const board = document.querySelector("main[data-my-turn=true] [data-phase]");
    if (board) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
});
"""


@contextlib.contextmanager
def server() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"PATH": os.environ["PATH"], "HOME": os.environ["HOME"], "PORT": "0"}
        command = [sys.executable, "-m", "firefrost", "run"]
        with subprocess.Popen(
            command, env=settings, cwd=folder, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                assert process.stdout is not None
                yield re.findall(r"http://[\d.:]+", process.stdout.readline())[0]
            finally:
                process.terminate()


async def milliseconds_to_table(browser: Browser, address: str, game: str, user: User) -> float:
    def launch_data(code: str | None) -> str:
        now = int(time.time())
        return sign_launch_data(DEFAULT_TOKEN, user, auth_date=now, start_param=code, allows_write_to_pm=True)

    async with httpx.AsyncClient(headers={"Authorization": f"tma {launch_data(None)}"}) as http:
        code = (await http.post(f"{address}/api/tables", json={"game": game, "play_now": {}})).json()["code"]
    async with await browser.new_context(viewport={"width": 390, "height": 844}) as phone:
        page = await phone.new_page()
        # Starting the browser's process is not part of loading the app.
        await page.goto(f"{address}/healthz")
        await page.add_init_script(_NOTE_WHEN_PLAYABLE)
        devtools = await phone.new_cdp_session(page)
        await devtools.send("Network.enable")
        throughput = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND / 2}
        await devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **throughput}
        )
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        await page.goto(launch_url(f"{address}/", launch_data(code), code, "8.0", {}), wait_until="commit")
        return float(await asyncio.wait_for(page.evaluate("playableAt"), PATIENCE_SECONDS))


async def main(address: str) -> None:
    async with async_playwright() as playwright, await launch_chromium(playwright) as browser:
        for game in GAMES:
            users = [User(number, "Оля", "uk") for number in range(1, RUNS + 1)]
            times = [await milliseconds_to_table(browser, address, game, user) for user in users]
            print(
                f"{game}: median {statistics.median(times):.0f} ms, from {min(times):.0f} to {max(times):.0f}"
            )


if __name__ == "__main__":
    with server() as served_at:
        asyncio.run(main(served_at))
