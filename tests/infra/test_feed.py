"""Whoever watches a table hears what is said at it from then on."""

import asyncio
import contextlib
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from engine.table.commands import Join
from engine.table.facts import Opened
from features.tables.store.reactions import Reactions
from infra.accounts.people import Person
from infra.table_store import feed as feed_module
from infra.table_store.feed import Feed, Listener

ANN, BOB = Person(7001, "Ann"), Person(7002, "Bob")


@contextlib.asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        async with asyncio.timeout(20):
            yield
    finally:
        task.cancel()
        await asyncio.wait([task])


@pytest.mark.parametrize("speaker", [0, 1], ids=["this process", "another"])
async def test_a_tables_first_watcher_hears_once_what_is_said_at_once(processes, speaker):
    here, there, heard = processes[0], processes[speaker], asyncio.Queue()
    code = (await here.tables.open(Opened("tails", {}), ANN, [Join()])).stored.code
    await here.tables.submit(code, BOB, Join())
    watcher = Mock(reacted=lambda seat, name: heard.put_nowait(name))

    async with running(here.cache.run()), here.cache.watching(code, watcher):
        assert here.cache._feed.own_listeners(code) == 1
        await there[Reactions].send(code, ANN, "wow")
        await there[Reactions].send(code, BOB, "bravo")

        assert [await heard.get(), await heard.get()] == ["wow", "bravo"]


async def test_a_table_is_watched_all_the_same_when_no_subscription_comes(processes, monkeypatch):
    monkeypatch.setattr(feed_module, "SUBSCRIBE_SECONDS", 0)

    async with asyncio.timeout(20), processes[0].cache.watching("table", Mock()) as slot:
        assert slot.code == "table"


class SlowRedis:
    """Answers a request only when the test says so."""

    def __init__(self):
        self.requests, self.answers, self.hints = asyncio.Queue(), asyncio.Queue(), asyncio.Queue()
        keys = SimpleNamespace(of_table=lambda kind, code: f"{kind}:{code}")
        self.feed = Feed(SimpleNamespace(redis=self, keys=keys, address=SimpleNamespace(kind="single")))

    def subscriber(self):
        return contextlib.nullcontext(self)

    async def connect(self):
        pass

    ping = connect

    async def subscribe(self, *channels):
        self.requests.put_nowait(("subscribe", channels))

    async def unsubscribe(self, *channels):
        self.requests.put_nowait(("unsubscribe", channels))

    def get_message(self, timeout):
        return self.answers.get()

    def answer(self, kind, channels):
        for channel in channels:
            self.answers.put_nowait({"type": kind, "channel": channel.encode(), "data": 1})

    def running(self):
        return running(self.feed.run(Listener(self.hints.put_nowait, Mock())))


async def test_a_subscription_that_is_about_to_be_undone_does_not_count():
    redis, requests = SlowRedis(), []
    async with redis.running():
        for change in (redis.feed.follow, redis.feed.unfollow, redis.feed.follow):
            change("table")
            requests.append(await redis.requests.get())

        redis.answer(*requests[0])
        await redis.hints.get()
        assert redis.feed.own_listeners("table") == 0

        redis.answer(*requests[1])
        redis.answer(*requests[2])
        await redis.feed.subscribed("table")
        assert redis.feed.own_listeners("table") == 1


async def test_a_crowd_of_tables_is_subscribed_to_in_one_request_while_an_earlier_one_is_unanswered():
    redis, crowd = SlowRedis(), [f"table{number}" for number in range(500)]
    async with redis.running():
        redis.feed.follow("first")
        await redis.requests.get()
        for code in crowd:
            redis.feed.follow(code)

        redis.answer(*await redis.requests.get())
        await asyncio.gather(*map(redis.feed.subscribed, crowd))

        assert sum(map(redis.feed.own_listeners, crowd)) == 500
