"""A backup from the middle of the run. Afterwards a new bot gets it, on a cluster, and all play on."""

import asyncio
import contextlib
from collections import Counter
from random import Random
from types import SimpleNamespace

import aiohttp

from features.results.store import Statistics
from features.seasons.store.leagues import Leagues
from features.tournaments.store import Tournaments
from firefrost.backups import restore_into
from infra.backups.file import reading
from infra.backups.saving import save
from infra.config.errors import StartupError
from infra.redis.outage import FAILURE
from infra.redis.store import Store
from infra.table_store.origin import league_of
from tests.faults.chat_checks import ChatChecks
from tests.faults.stage import Stage, now_ms, until
from tests.faults.tournament import Dealt
from tests.machines.redis_servers import cluster
from tests.support.app import playground_for_new_bot, running_app
from tests.support.world import new_world

PATIENCE_SECONDS = 30


class Resumed(Dealt):
    """The same people at the same table, all by sockets."""

    def __init__(self, stage, before):
        super().__init__(stage, before.code, [player.user for player in before.players], Random(before.code))
        self.game, self.people, self.seats = before.game, before.people, before.seats
        self.turn_seconds = before.turn_seconds
        for player, earlier in zip(self.players, before.players, strict=True):
            player.silent_turns, player.has_tapped = earlier.silent_turns, earlier in before.tappers


class Move:
    def __init__(self, stage, folder):
        self._stage, self._folder = stage, folder
        self._file = folder / "middle.backup"
        self._backing_up = asyncio.Lock()
        self._versions = {}
        """What each table's players had been shown when the backup began."""
        self.sittings, self.tournaments = [], []

    @property
    def is_backed_up(self):
        return self._file.exists()

    async def back_up_once(self):
        async with self._backing_up, asyncio.timeout(PATIENCE_SECONDS):
            while not self.is_backed_up:
                shown = (each.witness.table and (each.code, each.witness.table) for each in self.sittings)
                self._versions = {code: table["version"] for code, table in filter(None, shown)}
                store = Store(self._stage.fleet.redis_url, self._stage.tg.bot.id)
                try:
                    await save(store, self._file)
                except (StartupError, *FAILURE):
                    # Redis is down, or was killed under it.
                    await asyncio.sleep(0.2)
                finally:
                    await store.close()

    async def restore_and_play_on(self, play, time_scale):
        tg = playground_for_new_bot(self._stage.tg, time_scale)
        async with contextlib.AsyncExitStack() as stack:
            redis = stack.enter_context(cluster(self._folder))
            world = new_world(redis.url, tg.bot.id)
            stack.push_async_callback(world.close)
            with reading(self._file) as backup:
                await restore_into(world.store, backup)
            tables = await _all_tables(world)
            self._check_versions(tables)
            states = [(await world[Tournaments].get(each.code)).state for each in self.tournaments]

            app = await stack.enter_async_context(running_app(redis.url, time_scale=time_scale, tg=tg))
            port = int(app.address.rpartition(":")[2])
            http = await stack.enter_async_context(
                aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
            )
            stage = Stage(SimpleNamespace(any_port=lambda but=None: port), tg, http, thinking=0)
            stage.found = lambda kind, code, detail: self._stage.found(kind, code, f"once restored, {detail}")

            running = [
                each
                for each in self.sittings
                if each.kind != "tournament" and each.code in tables and tables[each.code].table.is_live
            ]
            await asyncio.gather(
                *(self._play_on(stage, world, each, play) for each in running),
                *(
                    each.go_on(stage, play, state)
                    for each, state in zip(self.tournaments, states, strict=True)
                ),
            )
            await self._check_counts(stage, world)
            self._stage.checked.update({f"restored_{name}": count for name, count in stage.checked.items()})

    def _check_versions(self, tables):
        for code, version in self._versions.items():
            if code not in tables or tables[code].table.version < version:
                self._stage.found("lost move", code, f"the backup lacks version {version}")

    async def _play_on(self, stage, world, before, play):
        sitting = Resumed(stage, before)
        has_board = before.kind == "group" and await world.boards.places(before.code)
        if (truth := await play(stage, sitting)) and has_board:
            sitting.chat = stage.tg.world.chats[before.chat.id]
            await until((checks := ChatChecks(stage, sitting, truth)).is_settled, PATIENCE_SECONDS)
            checks.run()

    async def _check_counts(self, stage, world):
        """Each finished game is once in the statistics of each of its people, and in its group's league."""
        played, in_leagues = Counter(), Counter()
        for stored in (await _all_tables(world)).values():
            if stored.table.status == "over":
                people = [
                    person.id for person in map(stored.person_at, range(len(stored.table.players))) if person
                ]
                played.update(people)
                if league := league_of(stored.origin):
                    in_leagues.update((league, person) for person in people)
        deadline = now_ms() + 1000 * PATIENCE_SECONDS
        while (counted := await _counted(world, played, in_leagues)) != played + in_leagues:
            if now_ms() > deadline:
                stage.found("wrong result", "any", f"{counted} were counted, of {played + in_leagues}")
                break
            await asyncio.sleep(0.1)
        stage.checked["results"] += played.total()


async def _all_tables(world):
    heads = world.store.redis.scan_iter(world.store.keys.named("*:head:*"), count=1000)
    codes = [key.decode().rpartition(":")[2] async for key in heads]
    return {code: await world.tables.get(code) for code in codes}


async def _counted(world, people, in_leagues):
    counted = Counter()
    for person in people:
        counted[person] = sum(career.played for career in (await world[Statistics].of(person)).values())
    for league in {league for league, _ in in_leagues}:
        for line in (await world[Leagues].page(league, None, now_ms())).lines:
            counted[league, line.person.id] = line.score.played
    return counted
