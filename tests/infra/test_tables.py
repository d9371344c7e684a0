import asyncio

import pytest
from redis.crc import key_slot

from engine.table.commands import AddComputer, Join, Refusal, Start
from engine.table.facts import Opened
from infra.accounts.people import Person, clean_name
from infra.table_store.feed import Feed, Listener
from infra.table_store.log import UnreadableTable

ANN, BOB = Person(7001, "Ann"), Person(7002, "Bob")


@pytest.fixture
async def code(processes):
    return (await processes[0].tables.open(Opened("tails", {}), ANN, [Join()])).stored.code


async def test_a_process_with_a_stale_cache_decides_again_on_the_newer_table(processes, code):
    one, other = (services.tables for services in processes)
    await other.submit(code, BOB, Join())

    started = await one.submit(code, ANN, Start())

    assert (started.version, len(started.stored.table.players)) == (3, 2)
    assert await other.get(code) == started.stored


async def test_a_commit_is_refused_when_the_log_is_as_long_as_expected_but_ends_otherwise(processes, code):
    one, other = processes
    head, log = (one.store.keys.of_table(kind, code) for kind in ("head", "log"))
    head_before = await one.store.redis.hgetall(head)
    await one.tables.submit(code, ANN, AddComputer())
    # A failover loses that entry, and another takes its place.
    await one.store.redis.rpop(log)
    await one.store.redis.hset(head, mapping=head_before)
    await other.tables.submit(code, BOB, Join())

    table = (await one.tables.submit(code, ANN, Start())).stored.table

    assert sorted(player.member for player in table.players) == [0, 1]


async def test_a_tables_keys_share_a_cluster_slot_and_its_log_names_nobody(processes, code):
    services = processes[0]
    await services.tables.submit(code, BOB, Join(), "an id")
    redis = services.store.redis

    keys = [key async for key in redis.scan_iter(f"{services.store.keys.prefix}:{{*")]
    log = b"".join(await redis.lrange(services.store.keys.of_table("log", code), 0, -1))

    assert len(keys) == 3
    assert len({key_slot(key) for key in keys}) == 1
    assert b"Ann" not in log
    assert b"Bob" not in log


async def test_a_code_in_use_is_not_opened_again(processes, code):
    assert await processes[1].tables.open(Opened("cold", {}), BOB, [Join()], code) == Refusal("wrong_status")
    assert (await processes[1].tables.get(code)).table.game.id == "tails"


async def test_data_of_a_newer_format_is_named_and_left_alone(processes, code):
    store = processes[0].store
    await store.redis.hset(store.keys.of_table("head", code), "format", 2)

    with pytest.raises(UnreadableTable, match="format is 2"):
        await processes[1].tables.submit(code, BOB, Join())
    assert await store.redis.llen(store.keys.of_table("log", code)) == 1


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a_b*[<i>&", "a_b*[<i>&"),
        ("  Ann\nLee\t", "Ann Lee"),
        ("\u202eevil\u200f", "evil"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u3164\u2800\u200b\u200d\ufe0f", ""),
        ("Z" + "\u0301" * 50, "Z" + "\u0301" * 3),
    ],
)
def test_a_name_is_kept_as_one_line_of_visible_text(typed, kept):
    assert clean_name(typed) == kept


async def test_a_table_that_is_followed_again_at_once_gets_a_hint_for_the_gap(processes, code):
    feed, hints = Feed(processes[0].store), asyncio.Queue()
    feed.follow(code)
    running = asyncio.create_task(feed.run(Listener(hints.put_nowait, None)))
    await hints.get()

    feed.unfollow(code)
    feed.follow(code)

    assert await asyncio.wait_for(hints.get(), 5) == code
    running.cancel()
