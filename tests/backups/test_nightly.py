"""The nightly backups, and what people are told of them."""

import asyncio
from datetime import datetime

import pytest

from engine.table.clock import DAY, HOUR
from firefrost import nightly_backups
from firefrost.nightly_backups import NightlyBackups
from firefrost.owners_store import on_store
from infra.backups.saving import save
from infra.config.settings import Settings
from tests.playground.serving import serve
from tests.support.app import TIME_SCALE, App, new_playground


@pytest.fixture
async def nightly(world_of, node, tmp_path, clock, monkeypatch):
    """It backs up in this process, which tests/machines does not."""
    clock.stop_at(int(datetime(2030, 3, 1, 12).timestamp() * 1000))
    nightly = NightlyBackups(Settings(data_dir=tmp_path), node.url, 5)
    await world_of(5).profiles.change(1, language="uk")
    nightly.works = True

    def save_here(_, path):
        return nightly.works and not on_store(node.url, 5, lambda store: save(store, path))

    monkeypatch.setattr(nightly_backups.NightlyBackups, "_save", save_here)
    return nightly


async def days_kept(nightly, folder, *, after=0, clock=None):
    if after:
        clock.advance(after)
    await asyncio.to_thread(nightly.make_if_due)
    return sorted(path.stem.removeprefix("2030-") for path in folder.glob("backups/*"))


async def test_one_is_made_each_night_and_seven_are_kept(nightly, tmp_path, clock):
    assert await days_kept(nightly, tmp_path) == ["03-01"]
    assert await days_kept(nightly, tmp_path, after=15 * HOUR, clock=clock) == ["03-01"]
    assert await days_kept(nightly, tmp_path, after=3 * HOUR, clock=clock) == ["03-01", "03-02"]
    (tmp_path / "backups/2030-03-02.backup.abc.part").touch()
    (tmp_path / "backups/mine.backup").touch()
    for _ in range(7):
        kept = await days_kept(nightly, tmp_path, after=DAY, clock=clock)
    assert kept == [*(f"03-0{day}" for day in range(3, 10)), "mine"]


async def test_old_ones_go_only_when_a_new_one_with_people_in_it_stands(
    nightly, node, world_of, tmp_path, clock
):
    await days_kept(nightly, tmp_path)
    nightly.works = False
    assert await days_kept(nightly, tmp_path, after=20 * DAY, clock=clock) == ["03-01"]

    nightly.works = True
    node.client.flushall()
    assert await days_kept(nightly, tmp_path) == ["03-01"]

    await world_of(5).profiles.change(1, language="uk")
    assert await days_kept(nightly, tmp_path) == ["03-21"]


@pytest.mark.parametrize(
    ("settings", "days"),
    [
        ({}, 7),
        ({"nightly_backups": 2}, 2),
        ({"nightly_backups": 0}, None),
        ({"redis_url": "redis://127.0.0.1"}, None),
    ],
)
async def test_both_doors_tell_of_them_only_where_they_are_made(node, settings, days):
    tg = new_playground()
    async with serve(tg) as api:
        app = App(tg, api, node.url, mini_app=True, time_scale=TIME_SCALE)
        app._settings |= settings
        await app.start()
        for language, word in (("en", "every night"), ("uk", "Щоночі"), ("ru", "Каждую ночь")):
            user = tg.add_user("Ann", language=language)
            tg.say(user, chat := tg.private_chat(user), "/privacy")
            [message] = await tg.until(lambda chat=chat: chat.bot_messages)
            page = (await app.request(user, "GET", "/api/me/statistics")).json()
            for paragraphs in (message.text.split("\n\n"), page["privacy"]):
                assert [f" {days} " in each for each in paragraphs if word in each] == [True] * bool(days)
        await app.stop()
