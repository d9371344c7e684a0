import asyncio
import os
import signal

import pytest
from redis.asyncio import Redis
from redis.exceptions import ResponseError

from engine.table.commands import AddComputer, Join, Play, Start
from engine.table.facts import Opened
from infra.accounts.people import Person
from infra.redis import clients as redis_clients
from infra.redis.embedded import embedded_redis
from infra.services import Services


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
    services = Services(own_redis, 1)
    await share(services.store.redis)
    yield services
    await services.store.close()


async def share(redis):
    while len(set(await asyncio.gather(*(redis.client_id() for _ in range(3))))) > 1:
        pass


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
    await share(redis)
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
