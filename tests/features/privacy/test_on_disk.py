"""A deletion leaves Redis's append-only file too."""

import asyncio

import pytest
from structlog.testing import capture_logs

from engine.table.clock import MINUTE
from features.privacy import actions as privacy
from infra.clock import now_ms
from infra.redis.keys import partition_of
from infra.redis.rewriting import REWRITE, rewrite
from tests.features.cast import ANN, BOB
from tests.machines.redis_servers import Node
from tests.support.games import started
from tests.support.waiting import eventually
from tests.support.world import new_world


@pytest.fixture
def node(tmp_path):
    with Node(tmp_path, "appendonly yes", "appendfsync always", "rdbcompression no") as node:
        yield node


@pytest.fixture
async def services(node):
    services = new_world(node.url)
    yield services
    await services.close()


async def test_a_name_leaves_the_disk_at_once_and_the_next_within_ten_minutes(services, node, tmp_path):
    def is_on_disk(person):
        try:
            return any(
                person.name.encode() in path.read_bytes() for path in tmp_path.rglob("appendonly.aof.*")
            )
        except FileNotFoundError:
            return True

    store = services.store
    jobs, job = store.keys.of_partition("jobs", partition_of("file")), REWRITE.of("file")

    async def is_put_off():
        return now_ms() + MINUTE < (await store.redis.zscore(jobs, job) or 0) <= now_ms() + 10 * MINUTE

    await started(services, (ANN, BOB))
    assert is_on_disk(ANN)
    working = asyncio.create_task(services.jobs.run(services.handlers))
    try:
        await privacy.erase(services, ANN, "en")
        await eventually(lambda: not is_on_disk(ANN))

        await privacy.erase(services, BOB, "en")
        await eventually(is_put_off)
        assert (is_on_disk(BOB), node.client.info()["aof_rewrites"]) == (True, 1)

        await store.redis.delete(store.keys.named("rewritten"))
        await store.redis.zadd(jobs, {job: now_ms()}, xx=True)
        await eventually(lambda: not is_on_disk(BOB))
    finally:
        working.cancel()
        await asyncio.wait([working])


@pytest.mark.parametrize("command", ["info", "bgrewriteaof"])
async def test_a_redis_that_forbids_it_is_logged_and_not_asked_again(services, node, command):
    node.client.execute_command("ACL", "SETUSER", "default", f"-{command}")

    with capture_logs() as logs:
        assert await rewrite(services.store, None) is None

    assert ["deleted data stays" in line["event"] for line in logs] == [True]
