"""What has grown large: one person's games, to download and delete, and a group's league."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from random import Random
from typing import Any

import aiohttp

from benchmarks.load.phone import launch_data
from benchmarks.load.seeding import accepted, copies, new_people, random_game, services_on, started
from benchmarks.load.size import Size
from benchmarks.load.stage import real_server
from engine.games import GAMES
from engine.table.clock import DAY
from engine.table.placing import placings
from features.seasons.store.leagues import Leagues
from features.world import World
from infra.accounts.data_index import TABLES, DataIndex
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.redis.keys import new_code
from infra.redis.ledger import Marker
from infra.table_store.stored_table import StoredTable
from playground import Playground

_PATIENCE_SECONDS = 120


async def grown_large(size: Size) -> None:
    async with (
        real_server() as (stage, telegram),
        services_on(stage.redis_url) as services,
        aiohttp.ClientSession(stage.address, raise_for_status=True) as http,
    ):
        finished = [await played_out(services, game_id) for game_id in GAMES]
        await _keen_player(size.games_of_one, finished, services, telegram, http)
        await _large_league(size.league, finished[0], services, telegram, http)


async def played_out(services: World, game_id: str) -> StoredTable:
    stored = await started(services, game_id)
    for person, move in list(random_game(stored, Random(0))):
        stored = accepted(await services.tables.submit(stored.code, person, move))
    return stored


async def _keen_player(
    games: int,
    finished: list[StoredTable],
    services: World,
    telegram: Playground,
    http: aiohttp.ClientSession,
) -> None:
    user = telegram.add_user("Keen", language="en")
    person, chat, index = (
        Person(PersonId(user.id), user.name),
        telegram.private_chat(user),
        DataIndex(services.store, DAY),
    )
    telegram.say(user, chat, "/help")
    await telegram.until(lambda: chat.bot_messages)
    for code, _ in await copies(services, finished, games, (person, *new_people()[1:])):
        await index.note(person.id, TABLES, code)
    signed = {"Authorization": f"tma {launch_data(person)}"}

    async def offer() -> Any:
        return await (await http.post("/api/me/download", headers=signed)).json()

    async with _timed(f"The download of {games} games", http) as answered:
        await offer()
        answered()
        while not (file := await offer())["ready"]:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        megabytes = len(await (await http.get(file["path"])).read()) / 1e6
    print(f"  The file has {megabytes:.0f} MB")
    async with _timed("Their deletion", http) as answered:
        await http.delete("/api/me", headers=signed)
        answered()
        await telegram.until(lambda: chat.bot_messages[1:], within=_PATIENCE_SECONDS)


async def _large_league(
    people: int, game: StoredTable, services: World, telegram: Playground, http: aiohttp.ClientSession
) -> None:
    group = telegram.add_group("Town", members=[user := telegram.add_user("Reader", language="en")])
    results = placings(game.table)
    for _ in range(people // len(results)):
        marker = Marker(new_code(), now_ms() + DAY)
        await services[Leagues].add(group.id, marker, now_ms(), list(zip(new_people(), results, strict=True)))
    # As a league from before seasons is stored.
    await services.store.redis.delete(services.store.keys.named(f"{{league:{group.id}}}", "ranks"))

    async def read_all_time(what: str) -> None:
        telegram.say(user, group, f"/top@{telegram.username}")
        await asyncio.sleep(2)
        season = await telegram.until(lambda: group.find(button="All time"), within=_PATIENCE_SECONDS)
        edits = season.edits
        async with _timed(what, http) as answered:
            await telegram.tap(user, season, "All time")
            answered()
            await telegram.until(lambda: season.edits > edits, within=_PATIENCE_SECONDS)

    await read_all_time(f"The all-time list of {people} people, whose order is built first")
    await read_all_time("The same list again")


@contextlib.asynccontextmanager
async def _timed(what: str, http: aiohttp.ClientSession) -> AsyncIterator[Callable[[], None]]:
    """Meanwhile somebody else keeps asking the server whether it is well."""
    began, answered, longest = time.perf_counter(), [], 0.0

    async def keep_asking() -> None:
        nonlocal longest
        while True:
            asked = time.perf_counter()
            await (await http.get("/healthz")).read()
            longest = max(longest, time.perf_counter() - asked)
            await asyncio.sleep(0.002)

    asking = asyncio.create_task(keep_asking())
    try:
        yield lambda: answered.append(time.perf_counter() - began)
    finally:
        asking.cancel()
    print(
        f"{what}: answered in {1000 * answered[0]:.0f} ms, done in {time.perf_counter() - began:.2f} s; "
        f"others waited {1000 * longest:.0f} ms at most"
    )
