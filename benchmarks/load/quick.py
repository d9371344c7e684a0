"""Quick games: one person at each table, against three `hard`."""

import asyncio
import random
from dataclasses import dataclass, field

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.load.offering import spread
from benchmarks.load.parties import new_table
from benchmarks.load.phone import Heard, Phone
from benchmarks.load.seeding import SEATS, new_people
from benchmarks.load.size import Size
from benchmarks.load.stage import free_port, real_server
from engine.games import GAMES
from engine.table.clock import COMPUTER_PAUSE, QUICK_COMPUTER_PAUSE
from infra.clock import now_ms

THINKING_SECONDS = 2, 6
"""A person's, for each move: as long as in a group."""


@dataclass
class _Seen:
    lags: list[float] = field(default_factory=list)
    """Of each move that a computer made after its pause, in seconds."""
    peoples_moves: int = 0
    games_finished: int = 0

    def start_afresh(self) -> None:
        self.lags, self.peoples_moves, self.games_finished = [], 0, 0


async def quick_games(size: Size) -> None:
    tables, arriving, seconds = size.tables * 2 // 5, 2 * size.turn_seconds, size.crowd_seconds / 5
    seen, port = _Seen(), free_port()
    async with real_server(metrics_port=port) as (stage, _), asyncio.TaskGroup() as tasks:
        people = [
            tasks.create_task(_keep_playing(stage.address, seen, arriving * number / tables))
            for number in range(tables)
        ]
        await asyncio.sleep(arriving + size.turn_seconds / 2)
        fallbacks, before = await _fallbacks(port), await stage.usage()
        seen.start_afresh()
        await asyncio.sleep(seconds)
        fallbacks, usage = await _fallbacks(port) - fallbacks, await stage.usage() - before
        for person in people:
            person.cancel()
    print(
        f"{tables} tables for {seconds:.0f} s: {seen.peoples_moves} moves of people, "
        f"{len(seen.lags)} of computers after their pause, {seen.games_finished} games ended"
    )
    print(f"Computers' moves are late by {spread(seen.lags)}")
    print(f"`normal` moved for `hard` {fallbacks:.0f} times: {fallbacks / len(seen.lags):.2%}")
    print(
        f"Of a core: {usage.server_seconds / seconds:.0%} server, {usage.redis_seconds / seconds:.0%} Redis"
    )


async def _keep_playing(address: str, seen: _Seen, arrives_in: float) -> None:
    await asyncio.sleep(arrives_in)
    person = new_people()[0]
    while True:
        game = random.choice(list(GAMES.values()))
        code = await new_table(
            address,
            person,
            game=game.id,
            turn_seconds=None,
            rule_set=random.choice(list(game.rule_sets)),
            quick_hunts=game.pass_move is not None,
            play_now={"seats": SEATS, "level": "hard"},
        )
        phone = await Phone.connect(address, code, person, _Stopwatch(seen).note)
        try:
            await _play(phone, seen)
        finally:
            await phone.close()
        seen.games_finished += 1


async def _play(phone: Phone, seen: _Seen) -> None:
    while (table := phone.table).status == "playing":
        if table.legal:
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
            await phone.send("move", turn=table.turn, move=random.choice(table.legal))
            seen.peoples_moves += 1
        while phone.table.status == "playing" and phone.table.turn == table.turn:
            await phone.reach(phone.table.version + 1)


class _Stopwatch:
    """Times each computer that a snapshot awaits, from the end of its pause until one shows its move."""

    def __init__(self, seen: _Seen) -> None:
        self._seen = seen
        self._before = Heard("table")

    def note(self, table: Heard) -> None:
        before, self._before = self._before, table
        still_awaited = table.to_move if table.turn == before.turn else ()
        moved = set(before.to_move) - {before.you, *still_awaited}
        due = before.turn_began + (QUICK_COMPUTER_PAUSE if before.quick_hunts else COMPUTER_PAUSE)
        self._seen.lags += [(now_ms() - due) / 1000] * len(moved)


async def _fallbacks(port: int) -> float:
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    return next(each.samples[0].value for each in families if each.name == "firefrost_hard_fallbacks")
