import asyncio
import os
import signal
from unittest.mock import Mock

import pytest
from redis.asyncio import Redis
from redis.exceptions import ResponseError

from engine.table.commands import AddComputer, Join, Play, Start
from engine.table.facts import Opened
from infra.accounts.people import Person
from infra.redis import clients as redis_clients
from infra.redis.embedded import embedded_redis
from infra.redis.store import Script
from tests.support.world import new_world


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    """These tests count, freeze and cut off all of its clients."""
    with embedded_redis(tmp_path_factory.mktemp("own")) as url:
        yield url


@pytest.fixture
async def observer(own_redis):
    async with Redis.from_url(own_redis) as redis:
        yield redis


@pytest.fixture
async def services(own_redis, monkeypatch):
    monkeypatch.setattr(redis_clients, "TIMEOUT_SECONDS", 1)
    services = new_world(own_redis, 1)
    await services.store.redis.ping()
    yield services
    await services.store.close()


async def test_a_move_at_a_cached_table_is_one_round_trip(services, observer):
    ann = Person(1, "Ann")
    stored = (await services.tables.open(Opened("tails", {}), ann, [Join(), AddComputer(), Start()])).stored
    table = stored.table
    move = Play(table.turn, table.game.legal(table.match.state, stored.seat_of(ann.id))[0])

    before = (await observer.info("stats"))["total_reads_processed"]
    accepted = await services.tables.submit(stored.code, ann, move, "an id")
    after = (await observer.info("stats"))["total_reads_processed"]

    assert accepted.version == table.version + 1
    assert after - before - 1 == 1  # The second INFO counts itself.


async def test_each_call_gets_its_own_answer_among_errors_and_calls_that_were_given_up(services):
    redis = services.store.redis
    calls = [
        asyncio.create_task(redis.execute_command("NONSENSE") if number % 7 == 0 else redis.echo(str(number)))
        for number in range(100)
    ]
    await asyncio.sleep(0)
    for call in calls[::5]:
        call.cancel()

    answers = await asyncio.gather(*calls, return_exceptions=True)

    for number, answer in enumerate(answers):
        if number % 5 == 0:
            assert isinstance(answer, asyncio.CancelledError)
        elif number % 7 == 0:
            assert isinstance(answer, ResponseError)
        else:
            assert answer == str(number).encode()


async def test_a_pipeline_shares_the_connection_and_its_error_reaches_no_other_call(services):
    store = services.store

    async def run(*commands):
        async with store.pipeline() as pipeline:
            for command in commands:
                pipeline.execute_command(*command)
            return await pipeline.execute()

    failed, passed, client_id = await asyncio.gather(
        run(["ECHO", "a"], ["NONSENSE"], ["ECHO", "b"]),
        run(["HGETALL", "nothing"], ["CLIENT ID"]),
        store.redis.client_id(),
        return_exceptions=True,
    )

    assert isinstance(failed, ResponseError)
    assert passed == [{}, client_id]


async def test_a_connection_that_redis_closes_is_replaced_and_no_call_fails(services, observer):
    redis = services.store.redis
    first = await redis.client_id()

    await observer.client_kill_filter(_id=first)

    assert await redis.echo("still here") == b"still here"
    assert await redis.client_id() != first


async def test_a_silent_redis_fails_the_call_and_its_late_answer_reaches_no_other(services, observer):
    redis, process_id = services.store.redis, (await observer.info("server"))["process_id"]

    os.kill(process_id, signal.SIGSTOP)
    try:
        with pytest.raises(TimeoutError):
            await redis.echo("early")
    finally:
        os.kill(process_id, signal.SIGCONT)

    assert await redis.echo("late") == b"late"


async def test_a_script_that_redis_has_forgotten_runs_once_and_so_does_its_neighbour(services, observer):
    store = services.store
    await observer.script_flush()
    await store.swap("known", None, "first", 1000)

    replies = await store.run_all(
        Script("note", ["noted"], ("member", 1, 2000)), Script("swap", ["known"], ("first", "second", 1000))
    )

    assert replies == [None, b"second"]
    assert await observer.zrange("noted", 0, -1) == [b"member"]


@pytest.mark.parametrize(("others", "hints"), [(0, 0), (1, 1)])
async def test_a_hint_is_published_only_if_another_process_listens(services, observer, others, hints):
    ann = Person(1, "Ann")
    code = (await services.tables.open(Opened("tails", {}), ann, [Join()])).stored.code
    channel, watcher = services.store.keys.of_table("feed", code), Mock()
    following = asyncio.create_task(services.cache.run())
    async with observer.pubsub() as elsewhere, services.cache.watching(code, watcher):
        if others:
            await elsewhere.subscribe(channel)
            await elsewhere.get_message(timeout=None)
        await observer.config_resetstat()

        await services.tables.submit(code, ann, AddComputer())

    following.cancel()
    await asyncio.wait([following])
    assert (await observer.info("commandstats")).get("cmdstat_publish", {"calls": 0})["calls"] == hints
    assert watcher.changed.call_count == 1


async def test_no_commands_get_no_replies_and_hold_up_no_other_call(services):
    assert await asyncio.gather(services.store.ask(), services.store.redis.echo("next")) == [[], b"next"]


async def test_a_value_that_cannot_be_sent_fails_its_own_call_alone(services):
    redis = services.store.redis

    failed, passed = await asyncio.gather(redis.set("key", None), redis.echo("next"), return_exceptions=True)

    assert isinstance(failed, TypeError)
    assert passed == b"next"


async def test_closing_waits_for_calls_that_are_under_way_even_if_they_were_given_up(services, observer):
    call = asyncio.create_task(services.store.redis.set("last word", "said"))
    await asyncio.sleep(0)
    call.cancel()

    await services.store.close()

    assert await observer.get("last word") == b"said"
