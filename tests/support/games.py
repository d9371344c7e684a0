"""Whole games played straight through the table service, and a look at all that Redis holds."""

import asyncio
from random import Random

import msgspec

from engine.table.commands import Join, Play, Start, Wake
from engine.table.facts import Opened
from engine.table.terms import Terms
from features.results.store import Statistics
from infra.redis.jobs import Job
from infra.redis.keys import PARTITIONS
from infra.table_store.origin import FromQueue
from infra.table_store.tables import Accepted


async def do(services, code, person, request):
    outcome = await services.tables.submit(code, person, request)
    assert isinstance(outcome, Accepted), outcome
    return outcome.stored


async def started(services, people, game="tails", options=None, **beside):
    code = (
        await services.tables.open(Opened(game, options or {}), people[0], [Join()], **beside)
    ).stored.code
    for person in people[1:]:
        await do(services, code, person, Join())
    return await do(services, code, people[0], Start())


async def among_strangers(services, people):
    """A running table with no host, as the queue deals it."""
    opening = Opened.on_terms("tails", {}, Terms(started_by="opening"))
    return (await services.tables.open(opening, None, [], origin=FromQueue(), seated=people)).stored


async def play_to_the_end(services, stored, winner=None):
    """At random; or, in Tails on Fire, with everybody but `winner` passing."""
    rng = Random(0)
    while (table := stored.table).to_move:
        seat = table.to_move[0]
        person, legal = stored.person_at(seat), table.game.legal(table.state, seat)
        if winner is None:
            move = rng.choice(legal)
        else:
            move = legal[0 if person and person.id == winner.id and table.state.phase != "pick" else -1]
        if person is None:
            command = Wake({}, {seat: move}, table.turn, time_scale=0)
        else:
            command = Play(table.turn, msgspec.to_builtins(move))
        stored = await do(services, stored.code, person, command)
    return stored


async def settle(services, stored):
    """As its job would, where no workers run."""
    await services.settler(Job("settle", stored.code, "", 0, 0))


async def settled(services, person_id, played=1, game="tails"):
    """Their career, once that many games are in it and no result is still being counted."""
    keys = [
        services.store.keys.of_partition(kind, p) for kind in ("jobs", "leases") for p in range(PARTITIONS)
    ]
    async with asyncio.timeout(20):
        while True:
            career = (await services[Statistics].of(person_id)).get(game)
            jobs = [job for key in keys for job in await services.store.redis.zrange(key, 0, -1)]
            if career and career.played >= played and not any(job.startswith(b"settle:") for job in jobs):
                return career
            await asyncio.sleep(0.02)


async def keys_that_mention(services, person):
    """Every key of this bot whose name or content holds the person's id or name, in any encoding of ours."""
    redis = services.store.redis
    readers = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"none": lambda key: asyncio.sleep(0),
    }
    needles = [str(person.id).encode(), msgspec.msgpack.encode(person.id), person.name.encode()]
    found = []
    async for key in redis.scan_iter(f"{services.store.keys.prefix}:*", count=5000):
        content = await readers[await redis.type(key)](key)
        haystack = msgspec.msgpack.encode([key, content])
        if any(needle in haystack for needle in needles):
            found.append(key.decode().removeprefix(services.store.keys.prefix))
    return found
