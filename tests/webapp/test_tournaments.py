"""A tournament through its routes."""

import asyncio

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from features.tournaments import actions as tournaments
from features.tournaments.store import Tournaments
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import now_ms
from infra.redis.keys import new_code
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
    [found] = (await app.request(event.host, "GET", "/api/tournaments")).json()["tournaments"]
    place = next(row["place"] for row in end["standings"] if row["you"])
    assert (found["code"], found["place"], found["people"]) == (event.code, place, 8)


async def test_whoever_never_comes_scores_nothing_and_sits_out(app, people):
    event = await Event(app, people[:4]).open(game="tails")
    code = (await event.do(event.host, "start"))["your_table"]
    clients = [await app.connect(user, code) for user in people[:4]]
    await clients[0].move()

    for client in clients[::-1]:
        await client.do("leave")

    page = await event.until(lambda page: page["your_entry"] == "absent", people[1])
    assert [row["points"] for row in page["standings"]] == [0] * 4
    assert [row["name"] for row in page["standings"] if row["entered"]] == ["Entrant0"]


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


async def test_the_host_changes_the_time_and_the_rounds_until_the_start(app, people):
    event, later = await Event(app, people[:4]).open(starts_at=now_ms() + 3_600_000), now_ms() + 7_200_000

    async def change(user, **body):
        response = await app.request(user, "PATCH", f"/api/tournaments/{event.code}", json=body)
        page = response.json()
        return (page["rounds"], page["starts_at"]) if response.is_success else response.status_code

    assert await change(event.host, starts_at=later) == (3, later)
    assert await change(event.host, rounds=5) == (5, later)
    assert await change(event.host, starts_at=None) == (5, None)
    assert [await change(people[1], rounds=1), await change(event.host, starts_at=1)] == [403, 422]
    await event.do(event.host, "start")
    assert await change(event.host, rounds=1) == 409


async def test_the_app_tells_its_zone_by_any_of_its_names_and_no_other_word_is_stored(app, people):
    async def tell(zone):
        return await app.request(people[0], "PATCH", "/api/me", json={"zone": zone})

    assert (await tell("Europe/Kiev")).status_code == 204
    for bad in ("Mars/Olympus", "Europe", "localtime", ""):
        assert (response := await tell(bad)).status_code == 422 and repr(bad) in response.json()["detail"]
    assert (await app.request(people[0], "GET", "/api/me")).json()["zone"] == "Europe/Kyiv"


async def test_a_weekly_nights_page_leads_two_to_their_table_and_the_same_again_is_a_plain_one(app, people):
    world, event, ann = app.services, Event(app, people), people[0]
    plan = tournaments.Plan(rounds=2, starts_at=now_ms() + 60_000)
    event.code = (await tournaments.open_weekly(world, new_code(), GAMES["cold"], plan, Group(-5))).code
    for user in people[:2]:
        page = await event.do(user, "join")
    assert (page["weekly"], page["host"]) == (True, None)
    assert (await event.ask(ann, "again")).status_code == 409

    await world[Tournaments].change(event.code, lambda state: replace(state, starts_at=now_ms()))

    page = await event.until(lambda page: page["tables"])
    assert [(each["code"], each["status"]) for each in page["tables"]] == [(page["your_table"], "playing")]
    event.code = (await event.ask(ann, "again")).json()["code"]
    page = await event.do(ann, "join")
    assert (page["weekly"], page["you_host"], page["rounds"]) == (False, True, 2)
