"""What a restore gives, and what it refuses."""

import gzip

import pytest

from bot.buttons import TableAction
from engine.table.clock import DAY, HOUR
from features.results.store import Statistics
from features.seasons.store.leagues import Leagues
from firefrost.backups import restore_into
from infra.accounts.people import Person
from infra.backups import file as backup_file
from infra.backups import loading
from infra.backups.file import reading
from infra.backups.saving import save
from infra.clock import now_ms
from infra.config import lifetimes
from infra.config.errors import StartupError
from infra.redis.keys import partition_of
from infra.table_store.origin import FromGroup
from tests.backups.conftest import contents, restore
from tests.machines.dumps import load, read_dump
from tests.machines.release_dump import BOT_ID
from tests.support.app import playground_for_new_bot, running_app
from tests.support.chat import ChatTable, boards, is_over
from tests.support.games import keys_that_mention, play_to_the_end, settle, started
from tests.support.waiting import eventually

ANN, BOB, LEAGUE = Person(7001, "Ann"), Person(7002, "Bob"), -5


@pytest.fixture
async def old(world_of, file):
    """A bot with one game counted, and its backup."""
    world = world_of()
    stored = await started(world, [ANN, BOB], origin=FromGroup(LEAGUE))
    await settle(world, await play_to_the_end(world, stored))
    world.code = stored.code
    await save(world.store, file)
    return world


async def is_at_rest(app, code, kind=""):
    store = app.services.store
    queues = [store.keys.of_partition(each, partition_of(code)) for each in ("jobs", "leases")]
    return f"{kind}:{code}" not in repr(await store.ask(*(("ZRANGE", queue, 0, -1) for queue in queues)))


async def test_a_new_bot_has_the_results_counts_them_once_and_can_delete_them(old, world_of, node, file):
    said = await restore(new := world_of(), file)
    assert f"ff:{old.store.bot_id}:*, are still here" in said

    await settle(new, await new.tables.get(old.code))
    assert await new[Statistics].of(ANN.id) == await old[Statistics].of(ANN.id) != {}
    assert await new[Leagues].page(LEAGUE, None, now_ms()) == await old[Leagues].page(LEAGUE, None, now_ms())
    assert old.store.keys.prefix not in repr(await contents(new))

    await new.personal_data.erase(ANN)
    assert await keys_that_mention(new, ANN) == []
    assert await keys_that_mention(old, ANN) != []


async def test_what_the_last_release_stored_moves_whole(world_of, file):
    await load((old := world_of(BOT_ID)).store, read_dump("1-features")[1])
    await save(old.store, file)
    await restore(new := world_of(), file)

    before, after = await contents(old), await contents(new)
    kept = [name for name in before if any(kind in name for kind in (":log:", "{league:", "{stat", "listed"))]
    assert len(kept) > 40
    assert {name: after[name] for name in kept} == {name: before[name] for name in kept}


async def test_keys_keep_their_dates(old, world_of, file, clock):
    clock.advance(lifetimes.DEFAULT_RECORD_DAYS * DAY + HOUR)
    await restore(new := world_of(), file)

    assert await new.tables.get(old.code) is None
    time_left = await new.store.redis.pttl(new.store.keys.named(f"{{statistics:{ANN.id}}}", "rows"))
    assert time_left / DAY == pytest.approx(lifetimes.PROFILE_DAYS - lifetimes.DEFAULT_RECORD_DAYS, abs=0.1)


async def test_a_new_bot_posts_boards_for_running_games_only_and_gives_the_turn_its_time(
    node, world_of, file, clock
):
    async with running_app(node.url) as app:
        ann, bob = people = [app.tg.add_user("Ann"), app.tg.add_user("Bob")]
        app.tg.say(ann, app.tg.private_chat(ann), "/start")
        groups = [app.tg.add_group(title, members=people) for title in ("Over", "Running")]
        over, running = [await ChatTable.open(app, group, people) for group in groups]
        await play_to_the_end(app.services, await app.services.tables.get(over.code))
        await over.until(is_over)
        await eventually(lambda: is_at_rest(app, over.code))
        assert (await app.services.profiles.get(ann.id)).may_write
        await save(app.services.store, file)

    clock.advance(HOUR)
    tg = playground_for_new_bot(app.tg)
    await restore(new := world_of(tg.bot.id), file)
    assert not (await new.profiles.get(ann.id)).may_write
    assert not {"identity", "webhook"} & (await contents(new)).keys()
    assert await new.boards.places(over.code) == []

    async with running_app(node.url, tg=tg) as moved:
        table = ChatTable(moved, tg.world.chats[groups[1].id], running.code)
        await table.until(lambda board: "Ann" in board.text)
        client = await moved.connect(bob, running.code)
        await client.until(lambda table: table["deadline"] > now_ms())
        assert client.table["legal"]
        assert not any(player.missed for player in (await new.tables.get(running.code)).table.players)
        assert boards(tg.world.chats[groups[0].id]) == []


async def test_the_same_bots_board_goes_back_and_the_webhook_is_not_taken_for_its_own(node, world_of, file):
    async with running_app(node.url) as app:
        ann, bob = people = [app.tg.add_user("Ann"), app.tg.add_user("Bob")]
        table = await ChatTable.open(app, app.tg.add_group("Friends", members=people), [ann], start=False)
        await eventually(lambda: is_at_rest(app, table.code, "board"))
        await save(app.services.store, file)
        await table.act(bob, TableAction.JOIN)
        board = await table.until(lambda board: "Bob" in board.text)
        await app.stop()

        node.client.flushall()
        await restore(world := world_of(app.tg.bot.id), file)
        assert "webhook" not in await contents(world)
        await app.start()
        assert (await table.until(lambda board: "Bob" not in board.text)).id == board.id


def with_byte_changed(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: b"", "is empty"),
        (lambda data: data[:12], "is cut short"),
        (lambda data: data[: len(data) // 2], "is cut short"),
        (lambda data: data[:-1], "is cut short"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-4]), "is cut short"),
        (lambda data: with_byte_changed(data, len(data) // 2), "is (damaged|cut short)"),
        (lambda data: with_byte_changed(data, len(data) - 6), "is damaged"),
        (lambda data: data + data, "is damaged"),
        (lambda _: b"REDIS0012", "is not a backup"),
        (lambda _: gzip.compress(b"redis/appendonlydir" * 9), "is not a backup"),
    ],
)
async def test_a_spoilt_file_is_refused_with_the_cause(world_of, file, spoil, cause):
    await started(world := world_of(), [ANN, BOB])
    await save(world.store, file)
    file.write_bytes(spoil(file.read_bytes()))

    with pytest.raises(StartupError, match=cause):
        await restore(new := world_of(), file)
    assert await contents(new) == {}


async def test_a_newer_releases_backup_is_refused(world_of, file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backup_file, "version", lambda _: "0.100.0")
        await save(world_of().store, file)

    with pytest.raises(StartupError, match=r"newer release \(0\.100\.0\)"):
        await restore(world_of(), file)


async def test_a_store_with_one_persons_settings_is_not_empty(old, world_of, node, file):
    await (new := world_of()).profiles.change(9, language="uk")
    written = node.client.info()["aof_current_size"]

    with pytest.raises(StartupError, match="not empty"):
        await restore(new, file)
    assert node.client.info()["aof_current_size"] == written


async def test_a_restore_that_was_cut_is_not_backed_up_and_can_be_run_again(old, world_of, file, monkeypatch):
    new, write = world_of(), loading._write

    async def write_and_fail(store, *more):
        await write(store, *more)
        await new.profiles.change(9, language="uk")
        raise ConnectionError

    with monkeypatch.context() as patch, reading(file) as backup:
        patch.setattr(loading, "_write", write_and_fail)
        with pytest.raises(StartupError, match=r"cut off.*run it again"):
            await restore_into(new.store, backup)
    with pytest.raises(StartupError, match="only a part of the games"):
        await save(new.store, file)

    await restore(new, file)
    assert await contents(new) == await contents(old)


async def test_a_server_that_does_not_stand_by_stops_a_restore(old, node, world_of, file, monkeypatch):
    monkeypatch.setattr(loading, "STOP_SECONDS", 0)
    async with running_app(node.url) as app:
        new = world_of(app.tg.bot.id)
        await eventually(lambda: new.store.redis.exists(new.store.keys.of_partition("pulse", 0)))
        with pytest.raises(StartupError, match="still at work"):
            await restore(new, file)
        assert await new.tables.get(old.code) is None
        assert "restoring" not in await contents(new)
