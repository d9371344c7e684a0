"""The deal of the day, the ladder and a retry, through their routes."""

import asyncio

import pytest

from engine.table.clock import DAY, MINUTE
from tests.support.games import settled


async def todays_table(app, user, game="cold"):
    response = await app.request(user, "POST", f"/api/daily/{game}")
    return response.status_code, response.json().get("code")


async def standing(app, user, query=""):
    return (await app.request(user, "GET", f"/api/daily/cold{query}")).json()


async def finish(app, user, code, seed=0):
    return await (await app.connect(user, code)).play_out(seed)


@pytest.fixture
def one_day(clock):
    """Midnight does not come in the middle of the test."""
    clock.set(min(clock(), clock() // DAY * DAY + DAY - MINUTE))


async def test_two_servers_give_everybody_the_same_game_and_one_try(app, ann, bob, one_day):
    await (twin := app.twin()).start()
    try:
        (status, anns), (_, bobs) = await asyncio.gather(todays_table(app, ann), todays_table(twin, bob))
        assert (status, await todays_table(twin, ann)) == (201, (200, anns))
        client = await app.connect(ann, anns)
        assert [player["level"] for player in client.table["players"]] == [None, "hard", "hard", "hard"]
        assert [(await client.send(kind))["type"] for kind in ("hint", "stop")] == ["error", "error"]
        assert (await standing(app, ann))["status"] == "playing"

        end, _ = await asyncio.gather(client.play_out(), finish(twin, bob, bobs))
    finally:
        await twin.stop()

    records = [await app.record(ann, code) for code in (anns, bobs)]
    assert (records[0]["deal"], records[0]["moves"]) == (records[1]["deal"], records[1]["moves"])
    await standing(app, bob)
    page = await standing(app, ann)
    assert [page[name] for name in ("status", "score", "place", "of", "streak")] == [
        "over",
        end["result"]["scores"][0],
        1,
        2,
        1,
    ]
    assert await todays_table(app, ann) == (200, anns)


async def test_anothers_table_is_closed_to_whoever_could_still_gain_by_it(app, people, one_day):
    ann, bob, eve = people[:3]
    _, code = await todays_table(app, ann)
    await finish(app, ann, code)
    retry = (await app.request(ann, "POST", f"/api/tables/{code}/retry", json={"move": 3})).json()["code"]
    await todays_table(app, bob)

    async def record_status(user):
        return (await app.request(user, "GET", f"/api/tables/{code}/record")).status_code

    assert [await record_status(user) for user in (ann, bob, eve)] == [200, 403, 403]
    assert [(await app.connect(eve, each)).socket.close_code for each in (code, retry)] == [4403, 4403]


async def test_an_earlier_day_is_asked_for_by_its_date(app, ann):
    assert (await standing(app, ann, "?day=2026-01-31"))["day"] == "2026-01-31"
    assert (await app.request(ann, "GET", "/api/daily/cold?day=soon")).status_code == 422


async def test_a_retry_begins_just_before_its_move_in_the_same_seat_and_counts_for_nothing(app, people):
    ann, bob, eve = people[:3]
    clients = await app.seat([ann, bob], computers=1)
    code, seat = clients[0].code, clients[1].table["you"]

    async def retry(user, move):
        return await app.request(user, "POST", f"/api/tables/{code}/retry", json={"move": move})

    assert (await retry(bob, 0)).status_code == 409
    await asyncio.gather(*(client.play_out() for client in clients))
    record = await app.record(bob, code)
    move = [
        index for index, (by, each) in enumerate(record["moves"]) if (by, each["type"]) == (seat, "pick")
    ][3]

    again = await app.connect(bob, (await retry(bob, move)).json()["code"])

    assert (again.table["you"], again.table["view"]["round"], again.table["retry_of"]) == (seat, 4, code)
    assert record["moves"][move][1] in again.table["legal"]
    assert [player["computer"] for player in again.table["players"]].count(True) == 2
    await again.play_out()
    assert (await app.record(bob, again.code))["moves"][:move] == record["moves"][:move]
    assert (await settled(app.services, bob.id)).played == 1
    assert (await retry(eve, move)).status_code == 403
    assert "no move 9999" in (await retry(bob, 9999)).json()["detail"]


async def test_a_step_of_the_ladder_is_won_by_winning(app, ann, monkeypatch):
    services = app.services
    # The rivals never bid.
    monkeypatch.setattr(
        "engine.table.decision.computers_move", lambda table, seat: table.sight(seat).legal[-1]
    )

    async def ladder():
        return (await app.request(ann, "GET", "/api/me")).json()["games"][0]["ladder"]

    async def play(*, to_win, played):
        client = await app.connect(ann, await app.new_table(ann, play_now={"ladder": True}, quick_hunts=True))
        while (table := await client.until(lambda table: table["legal"] or table["result"]))["legal"]:
            await client.move(table["legal"][0 if to_win and table["view"]["phase"] == "hunt" else -1])
        await settled(services, ann.id, played)
        return client.table

    first = await play(to_win=True, played=1)

    assert (first["ladder_step"], (await ladder())["won"]) == (1, 1)
    second = await app.connect(ann, await app.new_table(ann, play_now={"ladder": True}))
    rivals = {player["name"]: player["level"] for player in second.table["players"] if player["computer"]}
    assert rivals == {rival["name"]: rival["level"] for rival in (await ladder())["steps"][1]}
    assert sorted(rivals.values()) == ["easy", "easy", "normal"]
