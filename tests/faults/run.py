"""One run: tables are played in lanes, and new ones open until every fault has had its turn."""

import asyncio
import contextlib
import itertools
from dataclasses import dataclass
from random import Random

import aiohttp

from playground import Playground
from tests.faults.chat_checks import ChatChecks
from tests.faults.fleet import Fleet
from tests.faults.late_boards import LateBoards
from tests.faults.mischief import Mischief
from tests.faults.move import Move
from tests.faults.sitting import Sitting
from tests.faults.stage import Stage, until
from tests.faults.table_checks import TableChecks
from tests.faults.tournament import TournamentRun
from tests.faults.uncalled_round import deal_into_an_outage
from tests.playground.serving import serve

TIME_SCALE = 0.05
STUCK_SECONDS = 75
"""With no move for this long, a game will never end."""
BOARD_SECONDS = 30
"""A killed server's job waits 15 s for its lease to end."""
MOST_LANES = 60


@dataclass(frozen=True)
class Plan:
    seed: int
    tables: int
    brief: bool
    is_broken: bool
    """Then the first finding ends the run."""

    @property
    def webhook(self):
        return self.seed % 2 == 0


async def run(plan, folder):
    tg = Playground(time_scale=TIME_SCALE)
    # The turns' clocks are real, so Telegram's back-off must be too.
    tg.world.updates.time_scale = 1
    fleet = Fleet(folder, Random(f"{plan.seed} balancer"))
    async with contextlib.AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(serve(tg))
        settings = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": telegram, "TIME_SCALE": str(TIME_SCALE)}
        await stack.enter_async_context(fleet.running(settings, webhook=plan.webhook))
        tg.mini_app_url = fleet.address if plan.webhook else None
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        stage = Stage(fleet, tg, http, thinking=0 if plan.is_broken else 0.1 if plan.brief else 0.4)
        move = Move(stage, folder)
        tasks = [asyncio.create_task(_Run(plan, stage, move).play_and_check())]
        if plan.is_broken:
            tasks.append(asyncio.create_task(stage.has_findings.wait()))
        done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
        await asyncio.gather(*done)
    if move.is_backed_up:
        await move.restore_and_play_on(play, TIME_SCALE)
    return stage


async def play(stage, sitting):
    """Gives the truth of a table that has ended with a record."""
    playing, progress = asyncio.create_task(sitting.play()), None
    try:
        while not playing.done() and progress != (progress := len(sitting.witness.events)):
            await asyncio.wait([playing], timeout=STUCK_SECONDS)
    finally:
        is_stuck = playing.cancel()
        await asyncio.wait([playing])
    if is_stuck:
        table = sitting.witness.table or {}
        stuck = {name: table.get(name) for name in ("status", "turn", "to_move", "players", "paused")}
        return stage.found("unfinished game", sitting.code, f"{sitting.kind}: {stuck}")
    playing.result()
    return sitting.record and TableChecks(stage, sitting).run()


class _Run:
    def __init__(self, plan, stage, move):
        self._plan, self._stage, self._move = plan, stage, move
        self._mischief = Mischief(stage, Random(f"{plan.seed} faults"))
        self._numbers = itertools.count()
        self._has_enough_tables = False
        self._has_had_every_fault = False
        self._chats = []

    async def play_and_check(self):
        plan, stage = self._plan, self._stage
        telegram = Mischief(stage, Random(f"{plan.seed} telegram"))
        telegram.reorder_taps()
        async with asyncio.TaskGroup() as tasks:
            lanes = [tasks.create_task(self._lane()) for _ in range(min(plan.tables, MOST_LANES))]
            self._move.tournaments = self._tournaments()
            lanes += [tasks.create_task(tournament.run()) for tournament in self._move.tournaments]
            upsetting = tasks.create_task(telegram.upset_telegram(calls_between=15 if plan.brief else 50))
            await self._inflict()
            if not plan.brief:
                # To the very end, so that it meets the last edits of boards too.
                await asyncio.wait(lanes)
            upsetting.cancel()
            telegram.stop_reordering()
            # On its own, since a frozen server or a tap held back may well outlast such a clock.
            await LateBoards(stage, Random(f"{plan.seed} late")).run()
            if not plan.brief:
                await deal_into_an_outage(stage)
        # A call that hangs may yet spoil a board that looks right.
        await until(lambda: all(call.status for call in stage.tg.calls("editMessageText")), BOARD_SECONDS)
        await until(lambda: all(chat.is_settled() for chat in self._chats), BOARD_SECONDS)
        for chat in self._chats:
            chat.run()
        for server, port in stage.fleet.ports.items():
            if not await self._is_healthy(port):
                stage.found("server down", "none", f"server {server} did not recover")

    def _tournaments(self):
        plan = self._plan
        sizes = [] if plan.is_broken else [(4, 2)] if plan.brief else [(9, 7), (14, 3), (5, 5)]
        return [
            TournamentRun(
                self._stage,
                Random(f"{plan.seed} {people}"),
                self._play_and_back_up,
                people=people,
                rounds=rounds,
            )
            for people, rounds in sizes
        ]

    async def _inflict(self):
        mischief = self._mischief
        if self._plan.brief:
            if self._plan.is_broken:
                # A table is checked when it ends, and faults would only put that off.
                await until(lambda: self._stage.checked["tables"], within=20)
            await mischief.inflict(mischief.brief_round(), calm=0.7)
        else:
            await mischief.inflict(mischief.full_round(), calm=2)
            for fault in mischief.full_round():
                if not self._has_enough_tables:
                    await mischief.inflict([fault], calm=2)
        self._has_had_every_fault = True

    async def _lane(self):
        while (number := next(self._numbers)) < self._plan.tables or not self._has_had_every_fault:
            self._has_enough_tables = number + 1 >= self._plan.tables
            await self._play(self._sitting(number))

    def _sitting(self, number):
        plan, rng = self._plan, Random(f"{self._plan.seed} table {number}")
        # Chats are the slowest, so they start first.
        if number < max(2, plan.tables // 12):
            kind = ("group", "private")[number % 2]
        else:
            kind = "clock" if number % 4 == 2 and number < plan.tables else "sockets"
        game = "cold" if number % 3 == 2 else "tails"
        return Sitting(self._stage, kind, game, rng, misses=1 if plan.brief else rng.choice([1, 1, 2]))

    async def _play(self, sitting):
        self._move.sittings.append(sitting)
        if (truth := await play(self._stage, sitting)) and sitting.chat:
            self._chats.append(ChatChecks(self._stage, sitting, truth))

    async def _play_and_back_up(self, sitting):
        """As a tournament's first table ends, there is a game to count and a round to deal."""
        await self._play(sitting)
        await self._move.back_up_once()

    async def _is_healthy(self, port):
        with contextlib.suppress(aiohttp.ClientError):
            async with self._stage.http.get(f"http://127.0.0.1:{port}/healthz") as response:
                return response.status == 200
        return False
