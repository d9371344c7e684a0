"""What the owner is told by `backup`, the start and `doctor`."""

import asyncio
import os
import shutil
from functools import partial
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from firefrost import backups
from firefrost.backups import back_up
from firefrost.doctor import storage
from firefrost.owners_store import playground_id, with_world
from firefrost.run import _check_redis
from firefrost.status import status_text
from infra.accounts.people import Person
from infra.backups.holdings import RESTORING
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis.embedded import embedded_redis
from tests.backups.conftest import restore, settings_for
from tests.machines.dumps import load, read_dump
from tests.support.games import started
from tests.support.world import new_world

PEOPLE = [Person(1, "Ann"), Person(2, "Bob")]


@pytest.fixture
def backup(node, file):
    return lambda world, path=file, **more: asyncio.to_thread(
        back_up, settings_for(world, node.url), path, **more
    )


@pytest.fixture
def told(node):
    """The start's warnings, and what the doctor finds beyond "ok"."""

    async def told(world):
        settings = settings_for(world, node.url)
        with capture_logs() as lines:
            await _check_redis(settings, world.store)
        findings = [each.text async for each in storage.check(settings) if each.level != "ok"]
        return [line["event"] for line in lines], findings

    return told


async def test_a_new_token_is_told_of_the_old_bots_data_and_needs_no_old_token(world_of, told, backup, file):
    await load((old := world_of()).store, read_dump("1")[1])
    new = world_of()
    [warning], [finding] = await told(new)
    assert warning == finding
    assert f"`firefrost backup --bot {old.store.bot_id} FILE`" in warning

    with pytest.raises(StartupError, match=r"Nothing was backed up\. The store holds another bot's data"):
        await backup(new)
    await backup(new, bot_id=old.store.bot_id)
    await restore(new, file)
    assert await told(new) == await told(old) == ([], [])


async def test_a_start_command_does_not_silence_that_and_a_mere_trace_does_not_cause_it(world_of, told):
    other, ours = world_of(), world_of()
    await other.store.redis.set(other.store.keys.named("identity"), "{}")
    await ours.profiles.change(1, may_write=True)
    assert await told(ours) == ([], [])

    await started(other, PEOPLE)
    assert all(await told(ours))


@pytest.mark.parametrize(("old_id", "level"), [(77, "FAULT"), (playground_id(), "note"), (-77, "note")])
async def test_the_doctor_looks_into_an_embedded_redis_that_is_at_rest(tmp_path, old_id, level):
    with embedded_redis(tmp_path) as url:
        await started(old := new_world(url, old_id), PEOPLE)
        await old.close()

    *_, last = [each async for each in storage.check(Settings(bot_token="78:token", data_dir=tmp_path))]
    assert (last.level, str(old_id) in last.text) == (level, True)


async def test_a_server_does_not_start_on_half_a_restore(world_of, told):
    world = world_of()
    await world.store.redis.set(world.store.keys.named(RESTORING), 1)
    with pytest.raises(StartupError, match="run `firefrost restore` again"):
        await told(world)


@pytest.mark.parametrize(("denied", "cause"), [("scan", "refuses SCAN"), ("client", "refuses CLIENT")])
async def test_a_user_who_lacks_a_right_serves_and_is_told_why_there_is_no_backup(
    world_of, node, told, backup, denied, cause
):
    await started(world := world_of(), PEOPLE)
    node.client.execute_command("ACL", "SETUSER", "default", f"-{denied}")

    assert (await told(world))[0] == []
    with pytest.raises(StartupError, match=cause):
        await backup(world)


async def test_a_backup_is_private_and_one_that_fails_leaves_it(world_of, backup, file, monkeypatch):
    await started(world := world_of(), PEOPLE)
    file.touch(0o666)
    await backup(world)
    assert file.stat().st_mode & 0o777 == 0o600
    before, refused = file.read_bytes(), partial(pytest.raises, StartupError)

    with refused(match="holds nothing of bot 5"), monkeypatch.context() as patch:
        patch.setattr("firefrost.other_bots.others_in", lambda *_: [])
        await backup(world, bot_id=5)
    with refused(match="No such file or directory"):
        await backup(world, file.parent / "nowhere" / "file")
    os.mkfifo(pipe := file.parent / "pipe")
    with refused(match="not a plain file"):
        await backup(world, pipe)
    room = iter([10**9, 10**6])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(room)))
    with refused(match="less than 50 MB of space"):
        await backup(world)

    assert (set(file.parent.iterdir()), file.read_bytes()) == ({file, pipe}, before)


async def test_a_server_that_has_lost_its_data_does_not_replace_its_backup(world_of, node, backup, file):
    await started(world := world_of(), PEOPLE)
    await backup(world)
    before = file.read_bytes()
    node.client.flushall()
    await world.store.redis.set(world.store.keys.named("identity"), "{}")

    with pytest.raises(StartupError, match="nobody's data"):
        await backup(world)
    assert file.read_bytes() == before


async def test_a_wrong_folder_or_a_forgotten_token_is_not_taken_for_the_server(
    world_of, backup, file, tmp_path
):
    await started(world := world_of(), PEOPLE)
    await backup(world)
    tokenless = Settings(data_dir=tmp_path / "data")
    real = Settings(data_dir=tokenless.data_dir, bot_token=f"{world.store.bot_id}:token")

    def as_the_owner():
        with pytest.raises(StartupError, match="No server has run on"):
            with_world(tokenless, status_text)
        assert not tokenless.data_dir.exists()

        assert "BOT_TOKEN is not set" in backups.restore(tokenless, file)
        assert "Games being played: 1" in with_world(tokenless, status_text)
        backups.restore(real, file)
        with pytest.raises(StartupError, match=f"BOT_TOKEN is not set.* {world.store.bot_id}"):
            with_world(tokenless, status_text)

    await asyncio.to_thread(as_the_owner)
