"""Many tables in mid-game, quickly: a few are played through the table service, and Redis copies them."""

import contextlib
from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import count, cycle
from random import Random

import msgspec

from benchmarks.load.stage import BOT_ID
from engine.games import GAMES
from engine.table.clock import wake_at
from engine.table.commands import Join, Play, Start
from engine.table.decide import decide
from engine.table.facts import Opened
from engine.table.terms import Terms
from features.port import NoTelegram
from features.world import World
from firefrost.wiring import FEATURES
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.redis.keys import new_code, partition_of
from infra.redis.store import Store
from infra.table_store.stored_table import OffLog, StoredTable
from infra.table_store.tables import Accepted, Outcome

SEATS = 4
TURN_SECONDS = 1800
"""Longer than a run, so that no clock moves for a player; shorter than a slow game, which sends reminders."""

_NAMES = ("Оля", "Богдан", "Anna", "Максим")
_person_ids = count(5_000_000_000)


def new_people() -> tuple[Person, ...]:
    return tuple(Person(PersonId(next(_person_ids)), name) for name in _NAMES)


@contextlib.asynccontextmanager
async def services_on(redis_url: str) -> AsyncIterator[World]:
    services = World(Store(redis_url, BOT_ID), NoTelegram(), FEATURES)
    try:
        yield services
    finally:
        await services.close()


async def started(services: World, game_id: str) -> StoredTable:
    host, *guests = new_people()
    code = accepted(
        await services.tables.open(Opened.on_terms(game_id, {}, Terms(TURN_SECONDS)), host, [Join()])
    ).code
    for guest in guests:
        await services.tables.submit(code, guest, Join())
    return accepted(await services.tables.submit(code, host, Start()))


def random_game(stored: StoredTable, rng: Random) -> Iterator[tuple[Person, Play]]:
    """The moves of one way in which a table may go on to its end."""
    table = stored.table
    while table.to_move:
        seat = rng.choice(table.to_move)
        move = Play(table.turn, msgspec.to_builtins(rng.choice(table.game.legal(table.state, seat))))
        member = table.players[seat].member
        assert member is not None
        yield stored.aside.people[member], move
        table = decide(table, member, move, now_ms(), rng).table  # type: ignore[union-attr]


async def models(services: World, parts_played: Sequence[float]) -> list[StoredTable]:
    """A table of each game for each part. At 1, only the last move is left."""
    rng, made = Random(0), []
    for part in parts_played:
        for game_id in GAMES:
            stored = await started(services, game_id)
            moves = list(random_game(stored, rng))
            for number, (person, move) in enumerate(moves[: round(part * (len(moves) - 1))]):
                stored = accepted(await services.tables.submit(stored.code, person, move, str(number)))
            made.append(stored)
    return made


async def copies(
    services: World, originals: Sequence[StoredTable], how_many: int, people: tuple[Person, ...] = ()
) -> list[tuple[str, tuple[Person, ...]]]:
    """Each has a code and a timer of its own, and unless they are given, people."""
    keys, made = services.store.keys, [(new_code(), people or new_people()) for _ in range(how_many)]
    next_original = cycle(originals)
    for start in range(0, how_many, 500):
        async with services.store.pipeline() as pipeline:
            for (code, seated), original in zip(made[start : start + 500], next_original, strict=False):
                for kind in ("head", "log"):
                    pipeline.copy(keys.of_table(kind, original.code), keys.of_table(kind, code))
                aside = msgspec.msgpack.encode(OffLog(new_code(), seated))
                pipeline.hset(keys.of_table("head", code), "aside", aside)
                if due := wake_at(original.table, {}):
                    pipeline.zadd(keys.of_partition("jobs", partition_of(code)), {f"wake:{code}": due})
            await pipeline.execute()
    return made


def accepted(outcome: Outcome) -> StoredTable:
    assert isinstance(outcome, Accepted), outcome
    return outcome.stored
