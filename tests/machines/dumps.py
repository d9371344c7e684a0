"""Stored data as JSON lines, which outlive any version of Redis. A lifetime counts from the loading.

`python -m tests.machines.dumps` writes the dump of a new format. That of an old one is never written again.
"""

import asyncio
import json
import tempfile
from pathlib import Path
from random import Random

import msgspec

from engine.table import commands as c
from engine.table.clock import awaited_computers
from engine.table.facts import Opened
from features.groups.store.listings import Listings
from features.tables.rematch import rematch
from infra.accounts.people import Person
from infra.chat.boards import DrawnBoard, Placement
from infra.chat.places import Group, Inline, Private
from infra.clock import now_ms
from infra.redis.embedded import embedded_redis
from infra.redis.keys import FORMAT
from infra.table_store.changes import SaveDraft, SetStandingOrder
from infra.table_store.tables import Accepted
from tests.support.world import new_world

ANN, BOB, EVE = Person(7001, "Ann"), Person(7002, "Богдан"), Person(7003, "Eve 🦎")
TOPIC = Group(-1005, 7)
PLACES = (TOPIC, Private(ANN.id), Inline("an-inline-message"))


def dump_file(format):
    return Path(__file__).parent / f"format-{format}.jsonl"


def read_dump(format):
    """Gives what was true of the data when it was written, and its keys."""
    about, *keys = map(json.loads, dump_file(format).read_text().splitlines())
    return about, keys


async def load(store, keys):
    # Latin-1 maps each byte to one character.
    async with store.pipeline() as pipeline:
        for key, command, words in keys:
            pipeline.execute_command(command, store.keys.named(key), *(w.encode("latin-1") for w in words))
        await pipeline.execute()


def summary(stored):
    table, match = stored.table, stored.table.match
    facts = {
        "status": table.status,
        "version": table.version,
        "people": [stored.person_at(seat) for seat in range(len(table.players))],
        "away": [player.away for player in table.players],
        "to_move": table.to_move,
        "deadline": table.deadline,
        "paused": table.pause is not None,
        "hash": match and match.deal_hash,
        "moves": match and len(match.moves),
        "notes": [(m, note.draft, note.standing_order) for m, note in stored.aside.notes.items()],
        "scores": table.result and table.result.scores,
        "rematch": table.rematch,
    }
    return msgspec.json.decode(msgspec.json.encode(facts))


async def accepted(outcome):
    outcome = await outcome
    assert isinstance(outcome, Accepted), outcome
    return outcome.stored


async def play(tables, code, moves=10_000):
    """Random moves, until the game is over or so many have been made."""
    rng, stored = Random(0), await tables.get(code)
    for _ in range(moves):
        if (table := stored.table).status != "playing":
            break
        seat = (awaited_computers(table) or table.to_move)[0]
        move = rng.choice(table.game.legal(table.state, seat))
        if table.players[seat].computer:
            sender, command = None, c.Wake(stored.aside.notes, {seat: move}, table.turn, time_scale=0)
        else:
            sender, command = stored.person_at(seat), c.Play(table.turn, msgspec.to_builtins(move))
        stored = await accepted(tables.submit(code, sender, command, f"move {table.version}"))
    return stored


def _half_a_move(stored, person):
    table, seat = stored.table, stored.seat_of(person.id)
    move = msgspec.to_builtins(table.game.legal(table.state, seat)[0]) if seat in table.to_move else {}
    if "cards" in move:
        return {"cards": list(move["cards"][:1])}
    return {"card": move["card"]} if {"card", "target"} <= move.keys() else None


async def _tables_in_every_state(services, game):
    tables = services.tables

    async def table(*steps, moves=None):
        opening = Opened(game, {}, in_chat=True, in_group=True)
        code = (await accepted(tables.open(opening, ANN, [c.Join(), c.AddComputer("easy")]))).code
        for person in (BOB, EVE):
            await accepted(tables.submit(code, person, c.Join()))
        if moves is not None:
            await accepted(tables.submit(code, ANN, c.Start()))
            await play(tables, code, moves)
        for person, request in steps:
            await accepted(tables.submit(code, person, request))
        return code

    codes = {
        "lobby": await table((ANN, c.Configure(turn_seconds=300))),
        "playing": await table((ANN, SetStandingOrder(True)), moves=12),
        "paused": await table((ANN, c.PauseGame()), moves=15),
        "deserted": await table(*((person, c.Leave()) for person in (ANN, BOB, EVE)), moves=9),
        "over": await table(moves=10_000),
        "closed": await table((ANN, c.Stop())),
    }
    stored = await tables.get(codes["playing"])
    while not (draft := _half_a_move(stored, BOB)):
        stored = await play(tables, stored.code, 1)
        assert stored.table.status == "playing"
    await accepted(tables.submit(stored.code, BOB, SaveDraft(stored.table.turn, draft)))
    codes["rematch"] = (await accepted(rematch(services, BOB, codes["over"]))).table.rematch
    return {f"{game} {state}": code for state, code in codes.items()}


async def _keys(store):
    redis = store.redis
    for key in sorted([key async for key in redis.scan_iter(store.keys.named("*"))]):
        match await redis.type(key):
            case b"string":
                command, words = "SET", [await redis.get(key)]
            case b"list":
                command, words = "RPUSH", await redis.lrange(key, 0, -1)
            case b"set":
                command, words = "SADD", sorted(await redis.smembers(key))
            case b"hash":
                command, words = (
                    "HSET",
                    [word for pair in (await redis.hgetall(key)).items() for word in pair],
                )
            case b"zset":
                scored = await redis.zrange(key, 0, -1, withscores=True)
                command, words = "ZADD", [word for name, score in scored for word in (b"%d" % score, name)]
            case b"none":
                continue
            case kind:
                raise TypeError(kind)
        name = key.decode().removeprefix(store.keys.named(""))
        if (lifetime := await redis.pttl(key)) != -2:
            yield name, command, [word.decode("latin-1") for word in words]
        if lifetime >= 0:
            yield name, "PEXPIRE", [str(lifetime)]


async def write_dump(name, about, store):
    lines = [{"written_at": now_ms(), **about}, *[key async for key in _keys(store)]]
    with dump_file(name).open("x") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)


async def _write(url):
    services = new_world(url, 1)
    tables, boards = services.tables, services.boards
    groups = services.groups
    codes = await _tables_in_every_state(services, "tails") | await _tables_in_every_state(services, "cold")
    for place in PLACES:
        await boards.show(codes["tails playing"], Placement(place))
        await boards.save_drawn(codes["tails playing"], place, DrawnBoard(message_id=41, digest=b"\x00\xff"))
    await services[Listings].claim_topic(TOPIC, codes["tails playing"])
    await groups.settings.change(TOPIC.chat_id, language="uk", admins_open=True, game="cold", turn_seconds=20)
    await services.profiles.change(
        ANN.id, language="ru", may_write=True, learned=["tails"], options={"tails": {"trickster": True}}
    )
    facts = {name: [code, summary(await tables.get(code))] for name, code in codes.items()}
    await write_dump(FORMAT, {"tables": facts}, services.store)
    await services.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as redis_url:
        asyncio.run(_write(redis_url))
