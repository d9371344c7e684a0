"""Each limit is enforced with a clear refusal, and leaves everybody else alone."""

import asyncio
import json
import re
import socket

import pytest
from websockets.asyncio.client import connect

from firefrost import run
from infra.config import limits
from infra.config.limits import Throttle
from infra.table_store import cache as table_cache
from tests.support.chat import ChatTable
from tests.support.sockets import play_out
from webapp import table_socket


async def test_a_flood_of_commands_is_refused_for_its_sender_alone(app, ann, bob, monkeypatch):
    flooder, other = await app.seat([ann, bob], start=False)
    monkeypatch.setattr(limits, "COMMAND_BURST", 5)
    monkeypatch.setattr(app.services, "throttle", Throttle(time_scale=10_000))

    answers = [await flooder.send("join", id=str(number)) for number in range(8)]
    statuses = [(await app.request(ann, "GET", "/api/me")).status_code for _ in range(8)]

    assert [answer.get("code") for answer in answers[-2:]] == ["rate_limited"] * 2
    assert (answers[0]["type"], answers[-1]["id"]) == ("ack", "7")
    assert (statuses[0], statuses[-1]) == (200, 429)
    await other.do("leave")


async def test_a_person_sits_at_only_so_many_tables(app, ann, bob, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_FOR_A_PERSON", 2)
    first, _ = [await app.connect(ann, await app.new_table(ann)) for _ in range(2)]
    third = await app.connect(ann, await app.new_table(bob))

    refused = await app.request(ann, "POST", "/api/tables", json={"game": "cold"})

    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_tables")
    assert (await third.send("join"))["code"] == "too_many_tables"
    await first.do("join")
    await first.do("leave")
    await third.do("join")


async def test_sockets_are_limited_for_a_person_and_for_a_tables_watchers_but_a_player_gets_in(
    app, people, monkeypatch
):
    monkeypatch.setattr(limits, "SOCKETS_FOR_A_PERSON", 2)
    monkeypatch.setattr(limits, "WATCHERS_AT_A_TABLE", 1)
    code = await app.new_table(people[0])

    clients = [await app.connect(people[index], code) for index in (1, 2, 0, 0, 0)]

    assert [client.socket.close_code for client in clients] == [None, 4429, None, None, 4429]
    assert clients[1].answers[0]["code"] == "too_many_sockets"
    await clients[0].close()
    while (await app.connect(people[2], code)).is_closed:
        pass


async def test_a_table_whose_log_is_full_takes_only_what_leads_to_its_end(app, ann, bob, monkeypatch):
    clients = await app.seat([ann, bob], "cold", computers=1, start=False)
    monkeypatch.setattr(limits, "LONGEST_LOG", clients[0].table["version"])

    assert (await clients[1].send("leave"))["code"] == "log_full"

    await clients[0].do("start")
    assert (await play_out(clients))[0]["status"] == "over"


async def test_a_socket_that_says_no_hello_is_closed(app, ann, monkeypatch):
    monkeypatch.setattr(table_socket, "HELLO_SECONDS", 0.05)
    async with connect(app.socket_address(await app.new_table(ann)), proxy=None) as silent:
        await silent.wait_closed()

        assert silent.close_code == 4401


async def test_a_message_or_body_that_is_too_long_or_too_deep_is_refused(app, ann):
    [client] = await app.seat([ann], start=False)
    deep = '{"game": "cold", "options": {"a": ' + "[" * 7000 + "]" * 7000 + "}}"

    assert (await app.request(ann, "POST", "/api/tables", content=deep)).status_code == 422
    assert (await app.request(ann, "POST", "/api/tables", content=" " * 17_000)).status_code == 413
    with pytest.raises(ConnectionError, match="1009"):
        await client.send_raw(" " * 17_000)


async def test_a_reader_that_does_not_read_is_dropped_and_holds_up_nobody(app, ann, bob, monkeypatch):
    monkeypatch.setattr(run, "SILENT_PEER_MS", 200)
    await app.restart()
    monkeypatch.setattr(app.services, "throttle", Throttle(time_scale=1e-9))
    [host] = await app.seat([ann], start=False)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", int(app.address.rpartition(":")[2])))
    deaf = await connect(app.socket_address(host.code), sock=narrow, proxy=None)
    await deaf.send(json.dumps({"type": "hello", "init_data": app.tg.init_data(bob)}))
    await deaf.recv()
    await deaf.send('{"type": "ping"}')
    await deaf.recv()
    deaf.transport.pause_reading()

    async def ask_for_long_answers():
        # The refusal quotes the unknown type.
        for _ in range(2000):
            await deaf.send(json.dumps({"type": "x" * 15_000, "id": "1"}))
            await asyncio.sleep(0)

    asking = asyncio.create_task(ask_for_long_answers())
    while not await app.services.presence.absent(host.code, [bob]):
        await host.send("ping")
    asking.cancel()
    deaf.transport.abort()

    await host.do("add_computer")


async def test_players_are_told_while_redis_is_away_and_all_resumes_by_itself(app, ann, bob, monkeypatch):
    monkeypatch.setattr(table_cache, "CHECK_SECONDS", 0)
    idle, mover = await app.seat([ann, bob])
    idle.answers.clear()
    frames_before = len(idle.snapshots)

    def fail(*_, **__):
        raise ConnectionError

    with monkeypatch.context() as away:
        away.setattr(app.services.store, "pipeline", fail)
        away.setattr(app.services.store.redis, "execute_command", fail)
        [notice] = await idle.wait(lambda: idle.answers)
        assert (notice["code"], notice["id"]) == ("unavailable", None)
        assert (await app.request(None, "GET", "/healthz")).status_code == 503
        assert (await app.request(ann, "GET", "/api/me")).status_code == 503

    await idle.wait(lambda: len(idle.snapshots) > frames_before)
    await mover.move()


async def test_a_table_that_cannot_be_loaded_stalls_no_other_and_blocks_no_topic(app, ann, bob):
    group = app.tg.add_group("Friends", members=[ann, bob])
    damaged, sound = (
        await ChatTable.open(app, group, [ann, bob]),
        await app.new_table(ann, "cold", play_now={}),
    )
    await app.stop()
    await app.start()
    store = app.services.store
    await store.redis.hset(
        store.keys.of_table("head", damaged.code), mapping={"tag": "other", "aside": b"\xc1"}
    )

    assert (await app.connect(ann, damaged.code)).socket.close_code == 1013
    assert [table["code"] for table in (await app.request(ann, "GET", "/api/me")).json()["tables"]] == [sound]
    assert (await (await app.connect(ann, sound)).play_out())["status"] == "over"
    assert (await ChatTable.open(app, group, [bob], start=False)).code != damaged.code


async def test_every_key_expires_but_for_three_in_each_partition(app, ann, bob):
    group = app.tg.add_group("Friends", members=[ann, bob])
    table = await ChatTable.open(app, group, [ann], "cold")
    phone = await app.connect(ann, table.code)
    await table.behind_more(bob, "🔔")
    await phone.do("react", reaction="wow")
    await phone.play_out()
    await phone.do("rematch")
    await app.request(bob, "POST", "/api/public-tables", json={"game": "tails"})
    await ChatTable.find(app, group, other_than=[table.code])
    store = app.services.store

    keys = [key.decode() async for key in store.redis.scan_iter(f"{store.keys.prefix}:*", count=1000)]
    lasting = [key for key in keys if await store.redis.pttl(key) == -1]

    assert len(keys) > len(lasting) + 20
    assert [key for key in lasting if not re.search(r"\{\d+\}:(jobs|leases|pulse)$", key)] == []


async def test_the_page_runs_only_its_own_code_and_only_telegram_may_frame_it(app):
    headers = (await app.request(None, "GET", "/")).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))

    assert policy["default-src"] == "'none'"
    clients = [f"https://{host}.telegram.org" for host in ("web", "webk", "weba", "webz")]
    assert policy["frame-ancestors"].split() == ["'self'", *clients]
    assert "unsafe" not in headers["content-security-policy"]
    assert "x-frame-options" not in headers
    assert (await app.request(None, "GET", "/metrics")).status_code == 404
