"""A tournament through its routes."""

import asyncio

import pytest
from msgspec.structs import replace

from features.tournaments.store import Tournaments
from infra.accounts.people import Person
from infra.clock import now_ms
from tests.support.games import keys_that_mention, play_to_the_end


class Event:
    def __init__(self, app, people):
        self.app, self.people, self.host = app, people, people[0]

    async def open(self, **body):
        response = await self.app.request(
            self.host, "POST", "/api/tournaments", json={"game": "cold", **body}
        )
        assert response.status_code == 201, response.text
        self.code = response.json()["code"]
        await asyncio.gather(*(self.do(user, "join") for user in self.people[1:]))
        return self

    async def ask(self, user, what):
        return await self.app.request(user, "POST", f"/api/tournaments/{self.code}/{what}")

    async def do(self, user, what):
        response = await self.ask(user, what)
        assert response.status_code == 200, response.text
        return response.json()

    async def until(self, predicate, user=None):
        async with asyncio.timeout(20):
            while True:
                page = (
                    await self.app.request(user or self.host, "GET", f"/api/tournaments/{self.code}")
                ).json()
                if predicate(page):
                    return page
                await asyncio.sleep(0.03)

    async def play(self, page):
        services = self.app.services
        for table in page["tables"]:
            await play_to_the_end(services, await services.tables.get(table["code"]))


@pytest.fixture
def people(app):
    return [app.tg.add_user(f"Entrant{number}", language="en") for number in range(8)]


async def test_two_rounds_are_dealt_counted_and_won_and_a_latecomer_enters_with_the_second(app, people):
    event = await Event(app, people[:7]).open(rounds=2, rule_set="club")

    first = await event.do(event.host, "start")

    assert (first["status"], first["round"], first["rule_set"]) == ("playing", 1, "club")
    assert [(len(table["names"]), table["status"]) for table in first["tables"]] == [
        (4, "playing"),
        (3, "playing"),
    ]
    assert (await event.do(event.host, "start"))["tables"] == first["tables"]
    own = (await app.connect(event.host, first["your_table"])).table
    assert (own["tournament"], own["host"], bool(own["legal"])) == (event.code, None, True)
    assert (await event.do(people[7], "join"))["your_table"] is None
    await event.play(first)
    second = await event.until(lambda page: page["round"] == 2, people[7])
    assert second["your_table"] in [table["code"] for table in second["tables"]]
    assert 347 <= sum(row["points"] for row in second["standings"]) <= 353
    await event.play(second)
    end = await event.until(lambda page: page["status"] == "over")
    assert end["champions"] == [row["name"] for row in end["standings"] if row["place"] == 1]
    assert [row["name"] for row in end["standings"] if row["you"]] == ["Entrant0"]


async def test_whoever_never_comes_scores_nothing_and_sits_out_until_they_come_back(app, people):
    event = await Event(app, people[:4]).open(game="tails")
    code = (await event.do(event.host, "start"))["your_table"]
    clients = [await app.connect(user, code) for user in people[:4]]
    await clients[0].move()

    for client in clients[::-1]:
        await client.do("leave")

    page = await event.until(lambda page: page["round"] == 2, people[1])
    assert [row["points"] for row in page["standings"]] == [0] * 4
    assert (page["your_entry"], page["your_table"], page["tables"][0]["names"]) == (
        "absent",
        None,
        ["Entrant0"],
    )
    assert (await event.do(people[1], "join"))["your_entry"] == "entered"


async def test_bad_requests_name_their_cause(app, people):
    event = await Event(app, people[:3]).open()

    async def told(asking):
        response = await asking
        return response.status_code, response.json()["detail"]

    def opening(**body):
        return app.request(people[0], "POST", "/api/tournaments", json={"game": "cold", **body})

    assert await told(event.ask(people[0], "start")) == (409, "A tournament needs at least four people.")
    for what in ("start", "stop"):
        assert await told(event.ask(people[1], what)) == (403, "Only the host can do that.")
    assert await told(opening(starts_at=now_ms() - 1)) == (422, "That time is in the past.")
    assert "rounds" in (await told(opening(rounds=8)))[1]
    for code in ("nonsense", await app.new_table(people[0])):
        assert (await app.request(people[0], "POST", f"/api/tournaments/{code}/join")).status_code == 404
    assert [(await opening()).status_code for _ in range(5)] == [201] * 4 + [429]


async def test_it_starts_by_itself_at_its_time_and_a_stop_closes_its_tables(app, people):
    event = await Event(app, people[:4]).open(starts_at=now_ms() + 60_000)
    await app.services[Tournaments].change(event.code, lambda state: replace(state, starts_at=now_ms()))
    client = await app.connect(event.host, (await event.until(lambda page: page["round"]))["your_table"])

    page = await event.do(event.host, "stop")

    assert (page["status"], page["closed_because"], page["champions"]) == ("closed", "stopped", [])
    await client.until(lambda table: table["status"] == "closed")
    assert (await event.ask(people[4], "join")).status_code == 409


async def test_an_entry_is_in_the_download_and_goes_with_the_deletion(app, people):
    event, host = await Event(app, people[:4]).open(), Person(people[0].id, "Entrant0")
    await event.do(event.host, "start")
    assert f'"code": "{event.code}"' in (await app.services.personal_data.export(host)).decode()

    await app.request(event.host, "DELETE", "/api/me")

    assert await keys_that_mention(app.services, host) == []
    page = await event.until(lambda page: True, people[1])
    assert page["host"] in ("Entrant1", "Entrant2", "Entrant3")
    assert "Player" in page["tables"][0]["names"]
