"""Over the socket: coming late, learning in the lobby, and table talk."""

import pytest

from infra.accounts.people import Person
from tests.support.games import keys_that_mention
from tests.support.sockets import play_out


@pytest.fixture
def ann(app):
    return app.tg.add_user("Ann", language="en")


@pytest.fixture
def bob(app):
    return app.tg.add_user("Bob", language="uk")


@pytest.fixture
def late(app):
    return app.tg.add_user("Latecomer", language="en")


async def test_a_latecomer_sees_one_seats_secrets_and_only_once_it_is_theirs(app, ann, bob, late):
    host, _ = await app.seat([ann, bob], "cold", computers=2)
    await host.until(lambda table: len(table["to_move"]) == 2)
    watcher, other = await app.connect(late, host.code), await app.connect(app.tg.add_user("Zoe"), host.code)
    seat, second = watcher.table["open_seats"]
    assert host.table["open_seats"] == []

    version = (await watcher.do("take_over", seat=seat))["version"]

    assert [table["view"]["own"] for table in watcher.snapshots if table["version"] < version] == [None]
    assert watcher.table["you"] == watcher.table["view"]["own"]["seat"] == seat
    assert watcher.table["view"]["own"]["aim"] is not None
    assert (await host.reach(version))["players"][seat] | {"look": 0} == {
        "name": "Latecomer",
        "computer": False,
        "look": 0,
        "away": False,
        "level": None,
    }
    assert (await watcher.send("take_over", seat=second))[
        "message"
    ] == "You have a seat at this table already."
    assert (await other.send("take_over", seat=seat))["code"] == "no_such_player"
    assert {table["view"]["own"] for table in other.snapshots} == {None}
    assert [table["code"] for table in (await app.request(late, "GET", "/api/me")).json()["tables"]] == [
        host.code
    ]


async def test_a_rematch_keeps_a_place_for_whoever_asked_and_calls_them(app, ann, late):
    app.tg.say(late, app.tg.private_chat(late), "/help")
    [host] = await app.seat([ann], "cold", computers=5)
    watcher = await app.connect(late, host.code)
    assert watcher.table["may_wait"]

    await watcher.do("wait_for_next")
    assert watcher.table["you_wait"]
    await watcher.close()
    assert (await play_out([host]))[0]["waiting"] == ["Latecomer"]
    await host.do("rematch")

    call = await app.tg.until(lambda: app.tg.private_chat(late).find(button="Go to the table"))
    assert host.table["next"] in call.buttons[0].url
    stranger = await app.connect(app.tg.add_user("Zoe"), host.table["next"])
    assert (await stranger.send("join"))["code"] == "seats_kept"
    guest = await app.connect(late, host.table["next"])
    await guest.do("join")
    assert [player["computer"] for player in guest.table["players"]].count(True) == 4


async def test_a_request_for_the_next_game_can_be_taken_back_forbidden_or_deleted(app, ann, bob, late):
    host, _ = await app.seat([ann, bob])
    watcher = await app.connect(late, host.code)

    await watcher.do("wait_for_next")
    await watcher.do("wait_for_next", on=False)
    assert (watcher.table["waiting"], watcher.table["you_wait"]) == ([], False)

    await watcher.do("wait_for_next")
    await watcher.close()
    await host.until(lambda table: table["waiting"])
    await app.request(late, "DELETE", "/api/me")
    await host.until(lambda table: not table["waiting"])
    assert await keys_that_mention(app.services, Person(late.id, "Latecomer")) == []

    await host.do("configure", latecomers=False)
    watcher = await app.connect(late, host.code)
    assert not watcher.table["may_wait"]
    assert (await watcher.send("wait_for_next"))["message"] == "This table takes no latecomers."


async def test_the_host_sees_who_is_in_the_tutorial_until_they_close_the_app(app, ann, bob):
    host, guest = await app.seat([ann, bob], start=False)

    await guest.do("learning", on=True)
    await host.until(lambda table: table["learning"] == [1])
    await guest.close()

    await host.until(lambda table: table["learning"] == [])


async def test_a_phrase_reaches_those_who_asked_in_their_own_language(app, ann, bob):
    host, plain = await app.seat([ann, bob], "cold", computers=1)
    listener = await app.connect(bob, host.code, talk=True)

    assert "no-bluff" in (await host.send("say", phrase="<b>my own words</b>"))["message"]
    await host.do("say", phrase="no-bluff")

    assert await listener.wait(lambda: listener.answers) == [
        {"type": "said", "seat": host.table["you"], "phrase": "no-bluff", "text": "Я не блефую."}
    ]
    assert (await host.send("say", phrase="truce"))["code"] == "rate_limited"
    assert [answer for answer in plain.answers if answer["type"] != "ack"] == []
