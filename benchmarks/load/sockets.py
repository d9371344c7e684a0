"""Games over sockets: beside the floor, in a crowd, and under a rising load."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from benchmarks.load.offering import Mover, OneAtATime, Tally, offer, percentile_ms, spread
from benchmarks.load.parties import Party, Players, Relayed, Succession, play_against_computers
from benchmarks.load.seeding import SEATS, copies, models, services_on
from benchmarks.load.size import Size
from benchmarks.load.stage import Stage, floor_server, real_server

_AT_ONCE = 25
_MB = 1_000_000


async def moves_alone(size: Size) -> None:
    """The servers take turns, so that a change in the machine's speed meets both."""
    tables = size.tables // 10
    async with crowd(tables, size, spare=2 * tables) as (stage, parties):
        waiting = parties[tables:]
        movers = [Succession(party, waiting) for party in parties[:tables]]
        sample = await offer(stage, movers, size.rate, size.turn_seconds)
        # Idle sockets are pinged, so the floor gets as many as we have.
        async with _floor(len(parties), replace(sample, games_finished=0)) as (floor, relayed):
            relayed = relayed[:tables]
            print(f"{size.rate:.0f} moves a second, as they come:")
            await _in_turns(floor, relayed, stage, movers, size)
            size = structs.replace(size, rate=size.rate / 5)
            print(f"{size.rate:.0f} moves a second, one at a time:")
            await _in_turns(floor, [OneAtATime(relayed)], stage, [OneAtATime(movers)], size)


async def _in_turns(
    floor: Stage, relayed: Sequence[Mover], stage: Stage, movers: Sequence[Mover], size: Size
) -> None:
    least, ours = Tally(), Tally()
    for _ in range(size.turns):
        await offer(floor, relayed, size.rate, size.turn_seconds, least)
        await offer(stage, movers, size.rate, size.turn_seconds, ours)
    print(f"The floor: {least}")
    print(f"{size.tables // 10} tables: {ours}")
    print(f"CPU for a move against the floor: {ours.cpu_ms / least.cpu_ms:.2f}×")


async def whole_games(size: Size) -> None:
    """As `moves_alone`, but each move also pays its share of opening, joining and leaving a table."""
    few_tables = size.tables // 10
    async with crowd(few_tables, size) as (few, few_parties), crowd(size.tables, size) as (many, parties):
        await offer(many, parties, size.rate, size.turn_seconds)
        sample = await offer(few, few_parties, size.rate, size.turn_seconds)
        async with _floor(few_tables, sample) as (floor, relayed):
            tallies = Tally(), Tally(), Tally()
            for _ in range(size.turns):
                await offer(floor, relayed, size.rate, size.turn_seconds, tallies[0])
                await offer(few, few_parties, size.rate, size.turn_seconds, tallies[1])
                await offer(many, parties, size.rate, size.turn_seconds, tallies[2])
    for name, tally in zip(
        ("The floor", f"{few_tables} tables", f"{size.tables} tables"), tallies, strict=True
    ):
        print(f"{name}, {size.rate:.0f} moves a second: {tally}")
    print(f"CPU for a move against the floor: {tallies[1].cpu_ms / tallies[0].cpu_ms:.2f}×")
    print(f"CPU for a move at ten times the tables: {tallies[2].cpu_ms / tallies[1].cpu_ms:.2f}×")


async def in_a_crowd(size: Size) -> None:
    lags: list[float] = []
    async with crowd(size.tables, size) as (stage, parties), asyncio.TaskGroup() as tasks:
        solos = [
            tasks.create_task(play_against_computers(stage.address, lags))
            for _ in range(max(1, size.tables // 100))
        ]
        playing = tasks.create_task(offer(stage, parties, size.rate, size.crowd_seconds))
        most_memory = 0
        while not (await asyncio.wait([playing], timeout=1))[0]:
            most_memory = max(most_memory, stage.memory())
        for solo in solos:
            solo.cancel()
        redis_memory = await stage.redis_memory()
    print(f"{SEATS * size.tables} sockets for {size.crowd_seconds} s: {playing.result()}")
    print(f"Timer lag, {len(lags)} timers: {spread(lags)}")
    print(f"Memory at most: {most_memory / _MB:.0f} MB, and {redis_memory / _MB:.0f} MB in Redis")


async def under_rising_load(size: Size, picture: Path | None) -> None:
    delays: dict[str, dict[float, tuple[float, float]]] = {}
    async with crowd(size.tables, size) as (stage, parties):
        sample = await offer(stage, parties, size.rate, size.turn_seconds)
        delays["Fire & Frost"] = await _curve("Fire & Frost", stage, parties, size)
    async with _floor(size.tables, sample) as (stage, relayed):
        delays["The floor"] = await _curve("The floor", stage, relayed, size)
    if picture is not None:
        from benchmarks.load.plot import plot_delays

        plot_delays(delays, size, picture)


async def _curve(
    name: str, stage: Stage, parties: Sequence[Party], size: Size
) -> dict[float, tuple[float, float]]:
    points = {}
    for multiple in size.loads:
        rate = size.rate * multiple
        tally = await offer(stage, parties, rate, size.turn_seconds)
        print(f"{name}, {rate:.0f} moves a second: {tally}")
        points[rate] = percentile_ms(tally.delays, 50), percentile_ms(tally.delays, 99)
        if points[rate][1] > 1000:
            break
    return points


@contextlib.asynccontextmanager
async def crowd(tables: int, size: Size, spare: int = 0) -> AsyncIterator[tuple[Stage, list[Players]]]:
    """Tables at every stage of both games, each with its four sockets. Spare ones are at their start."""
    async with real_server() as (stage, _):
        async with services_on(stage.redis_url) as services:
            parts = [(step + 0.5) / size.stages for step in range(size.stages)]
            seeded = await copies(services, await models(services, parts), tables)
            seeded += await copies(services, await models(services, [0] * size.stages), spare)
        parties = [Players(stage.address, code, people) for code, people in seeded]
        empty = stage.memory()
        async with _seated(parties):
            grown = (stage.memory() - empty) / len(parties) / 1000
            print(f"{empty / _MB:.0f} MB empty, and {grown:.0f} KB a table with its sockets")
            yield stage, parties


@contextlib.asynccontextmanager
async def _floor(tables: int, like: Tally) -> AsyncIterator[tuple[Stage, list[Relayed]]]:
    async with floor_server(like.bytes_heard // like.moves // SEATS) as stage:
        parties = [Relayed(stage.address, like.games_finished / like.moves) for _ in range(tables)]
        empty = stage.memory()
        async with _seated(parties):
            print(f"The floor: {(stage.memory() - empty) / tables / SEATS / 1000:.0f} KB for each socket")
            yield stage, parties


@contextlib.asynccontextmanager
async def _seated(parties: Sequence[Party]) -> AsyncIterator[None]:
    batches = [parties[start : start + _AT_ONCE] for start in range(0, len(parties), _AT_ONCE)]
    for batch in batches:
        await asyncio.gather(*(party.sit_down() for party in batch))
    try:
        yield
    finally:
        for batch in batches:
            await asyncio.gather(*(party.leave() for party in batch))
