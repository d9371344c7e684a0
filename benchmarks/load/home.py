"""The home screen of somebody with many games and friends, against a newcomer's."""

import asyncio
import time
from statistics import median
from typing import Any

import aiohttp

from benchmarks.load.growth import played_out
from benchmarks.load.phone import launch_data
from benchmarks.load.seeding import SEATS, copies, new_people, services_on
from benchmarks.load.size import Size
from benchmarks.load.stage import real_server
from engine.games import GAMES
from engine.table.clock import DAY
from features.friends.friend import SharedGame
from features.friends.store.friendships import Friendships
from features.results.career import RECENT_GAMES
from features.world import World
from infra.accounts.data_index import TABLES
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.redis.ledger import Marker


async def veteran_and_newcomer(size: Size) -> None:
    async with (
        real_server() as (stage, _),
        services_on(stage.redis_url) as services,
        aiohttp.ClientSession(stage.address, raise_for_status=True) as http,
    ):
        veteran, newcomer, *_ = new_people()
        await _live_long(services, veteran, size)
        signed = {each: {"Authorization": f"tma {launch_data(each)}"} for each in (veteran, newcomer)}

        async def get(person: Person, path: str) -> Any:
            return await (await http.get(path, headers=signed[person])).json()

        friends = (await get(veteran, "/api/me/friends"))["friends"]
        assert (await get(veteran, "/api/me"))["last_party"]
        print(f"A veteran has {size.games_of_one} games and {len(friends)} friends")
        for path in ("/api/me", "/api/me?refresh"):
            taken: dict[Person, list[float]] = {veteran: [], newcomer: []}
            # In turns, so that a busy moment slows both.
            for _ in range(size.repeats):
                for person, times in taken.items():
                    began = time.perf_counter()
                    await get(person, path)
                    times.append(1000 * (time.perf_counter() - began))
            old, new = median(taken[veteran]), median(taken[newcomer])
            print(f"GET {path}: {old:.2f} ms for them, {new:.2f} ms for a newcomer: {old / new:.2f}×")


async def _live_long(services: World, person: Person, size: Size) -> None:
    """The latest games are settled as real ones are. The others go straight into the lists."""
    finished, rivals = [await played_out(services, game_id) for game_id in GAMES], SEATS - 1
    parties = [new_people()[:rivals] for _ in range(-(-size.friends_of_one // rivals))]
    latest, ended_at = RECENT_GAMES * len(GAMES), now_ms() - DAY
    earlier = size.games_of_one - latest

    async def play_with(party: tuple[Person, ...], games: int) -> None:
        for at, (code, _) in enumerate(await copies(services, finished[:1], games, (person, *party))):
            game = SharedGame(code, finished[0].table.game.id, ended_at, now_ms() + DAY, "level")
            marker = Marker(code, game.kept_until)
            await services.data_index.note(person.id, TABLES, code)
            await services[Friendships].add(marker, person, {each.id: game for each in party})
            for each in party if at == 0 else ():
                await services[Friendships].add(marker, each, {person.id: game})

    await asyncio.gather(
        *(play_with(party, len(range(at, earlier, len(parties)))) for at, party in enumerate(parties))
    )
    await services[Friendships].note_looked_back(person.id)
    for code, _ in await copies(services, finished, latest, (person, *parties[0])):
        stored = await services.tables.get(code)
        assert stored is not None
        await services.data_index.note(person.id, TABLES, code)
        await services.settler.tell(stored)
