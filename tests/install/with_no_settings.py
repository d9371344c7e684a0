"""What a newcomer does first: `firefrost run` with nothing set, and then the commands on a record."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import httpx
from websockets.asyncio.client import connect

from locales.languages import LANGUAGES
from tests.install.installed import Installed
from tests.install.playing import whole_game

_HASHED_NAME = re.compile(r"[\w.-]+-[\w-]{8}\.(?:js|css)\b")


async def run(installed: Installed) -> None:
    """With no settings: both front ends, a game against `hard`, and its record in each language"""
    async with installed.start(installed.program, "run", PORT="0", TIME_SCALE="0.02") as server:
        address = (await server.says(r"Play at (\S+)/playground/"))[1]
        async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=30) as http:
            await _load_page(http, "/playground/", notices=["svelte"])
            assets = await _load_page(http, "/", notices=["svelte", "@fluent/bundle", "@twa-dev/sdk"])
            assert {*LANGUAGES, "tails", "cold"} <= {name.partition("-")[0] for name in assets}
            record = await whole_game(http, await _sign_in(http), "tails", seats=2, level="hard")
        assert await server.stop() == 0

    (installed.folder / "game.json").write_text(json.dumps(record))
    assert json.loads(await installed.output_of(installed.program, "verify", "game.json"))["verified"]
    stories = {
        await installed.output_of(installed.program, "replay", "--story", "--language", language, "game.json")
        for language in LANGUAGES
    }
    assert len(stories) == len(LANGUAGES)


async def _load_page(http: httpx.AsyncClient, path: str, notices: list[str]) -> set[str]:
    """Fetch a page and every asset that it leads to. Gives their names."""
    texts = [(await http.get(path)).raise_for_status().text]
    seen: set[str] = set()
    while texts:
        for name in set(_HASHED_NAME.findall(texts.pop())) - seen:
            seen.add(name)
            texts.append((await http.get(f"{path}assets/{name}")).raise_for_status().text)
    assert seen, f"{path} names no asset"
    licences = (await http.get(f"{path}assets/licenses.txt")).raise_for_status().text
    assert all(f"\n{package} " in licences for package in notices)
    return seen


async def _sign_in(http: httpx.AsyncClient) -> str:
    """Open the Mini App as the playground's page does. Gives the launch data."""
    async with connect(f"ws://127.0.0.1:{http.base_url.port}/playground/feed", proxy=None) as feed:
        account = json.loads(await feed.recv())["accounts"][0]
    launch = await http.post("/playground/actions", json={"do": "launch", "user": account["id"], "theme": {}})
    fragment: str = urlsplit(launch.raise_for_status().json()["url"]).fragment
    return parse_qs(fragment)["tgWebAppData"][0]
