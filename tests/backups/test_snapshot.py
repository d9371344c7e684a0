"""A backup is the store as it was at one moment, whatever is written meanwhile."""

import asyncio
import contextlib
import itertools

import pytest

from infra.accounts.people import Person
from infra.backups import saving
from infra.backups.file import reading
from infra.backups.primary import Primary
from infra.backups.saving import save
from infra.config.errors import StartupError
from infra.table_store.origin import FromGroup
from tests.backups.conftest import contents, restore
from tests.machines.redis_servers import cluster, sentinels
from tests.support.games import play_to_the_end, settle, started

ANN, BOB = Person(1, "Ann"), Person(2, "Bob")


def after_first_copy(monkeypatch, happening):
    all_entries = Primary.all_entries

    async def then_it_happens(primary):
        async for batch in all_entries(primary):
            yield batch
        await happening()

    monkeypatch.setattr(Primary, "all_entries", then_it_happens)


@pytest.mark.parametrize("is_naive", [False, True])
async def test_what_ends_or_is_deleted_behind_the_copy_is_in_it(world_of, node, file, monkeypatch, is_naive):
    world = world_of()
    stored = await started(world, [ANN, BOB], origin=FromGroup(-5))
    await world.profiles.change(3, language="uk")

    async def game_ends():
        await settle(world, await play_to_the_end(world, stored))
        await world.profiles.erase(3)

    after_first_copy(monkeypatch, game_ends)
    if is_naive:
        monkeypatch.setattr(Primary, "hear_changes", lambda _: asyncio.sleep(0))
    await save(world.store, file)
    truth = await contents(world)

    node.client.flushall()
    await restore(world, file)
    assert (await contents(world) == truth) is not is_naive


@contextlib.contextmanager
def redis_of_kind(kind, node, folder):
    if kind == "plain":
        yield node.url
    else:
        with {"cluster": cluster, "sentinel": sentinels}[kind](folder) as servers:
            yield servers.url


@pytest.mark.parametrize("kind", ["plain", "sentinel", "cluster"])
async def test_under_a_writer_that_never_rests_all_slots_are_of_one_moment(
    kind, node, world_of, file, monkeypatch
):
    with redis_of_kind(kind, node, file.parent) as url:
        world = world_of(url=url)
        redis, names = world.store.redis, [f"counter:{number}" for number in range(12)]

        async def count_in_order():
            for name in itertools.cycle(names):
                await redis.incr(world.store.keys.named(name))

        writing = asyncio.create_task(count_in_order())
        # So that only a round under a pause can be the last.
        monkeypatch.setattr(saving, "ROUNDS_BEFORE_A_PAUSE", 0)
        monkeypatch.setattr(saving, "_REST_SECONDS", 0.01)
        for _ in range(5):
            await save(world.store, file)
            with reading(file) as backup:
                last = {each.name: int(*each.values) for batch in backup.batches() for each in batch}
            counts = [last.get(name, 0) for name in names]
            assert counts == sorted(counts, reverse=True)
            assert counts[0] - counts[-1] <= 1
        assert counts[0] > 0
        writing.cancel()
        await asyncio.wait([writing])

        await restore(new := world_of(url=url), file)
        assert await contents(new) == {name: b"%d" % count for name, count in last.items()}


async def test_a_pause_that_runs_out_is_not_trusted(world_of, file, monkeypatch):
    world, changed_entries = world_of(), Primary.changed_entries

    async def outlast_the_pause(primary):
        async for batch in changed_entries(primary):
            yield batch
        await world.store.redis.incr(world.store.keys.named("counter"))

    monkeypatch.setattr(Primary, "changed_entries", outlast_the_pause)
    monkeypatch.setattr(saving, "ROUNDS_BEFORE_A_PAUSE", 0)
    monkeypatch.setattr(saving, "_MOST_PAUSES", 1)
    with pytest.raises(StartupError, match="could not be read within a pause"):
        await save(world.store, file)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("CLIENT KILL TYPE pubsub", "failed during the backup"),
        ("CLIENT KILL TYPE normal", "failed during the backup"),
        ("FLUSHALL", "emptied during the backup"),
    ],
)
async def test_a_backup_that_may_have_missed_a_change_fails_and_leaves_the_one_before(
    world_of, node, file, monkeypatch, command, cause
):
    await started(world := world_of(), [ANN, BOB])
    await save(world.store, file)
    before = file.read_bytes()

    after_first_copy(monkeypatch, lambda: asyncio.to_thread(node.client.execute_command, *command.split()))
    with pytest.raises(StartupError, match=cause):
        await save(world.store, file)
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == {file: before}
