"""Reports, blocks and bars over HTTP and the socket."""

import pytest

from features.bars.actions import bar, lift
from features.strangers.reports import open_then_barred


@pytest.fixture
def people(app):
    return [app.tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve")]


async def test_a_player_reports_and_blocks_by_seat_and_is_never_shown_an_id(app, people):
    ann, bob, eve = people
    own, other = await app.seat([ann, bob])
    table, seat = f"/api/tables/{own.code}/strangers", other.table["you"]

    async def status(user, method, path):
        return (await app.request(user, method, path)).status_code

    async def waiting_for_ann():
        return (await app.request(ann, "GET", "/api/me")).json()["games"][0]["waiting"]

    for action in ("report", "block", "report", "block"):
        assert await status(ann, "POST", f"{table}/{seat}/{action}") == 204
    at_table, blocks = [await app.request(ann, "GET", path) for path in (table, "/api/me/blocks")]
    assert at_table.json() == {"strangers": [{"seat": seat, "blocked": True, "reported": True}]}
    [row] = blocks.json()["blocks"]
    assert (row["name"], str(bob.id) in blocks.text) == ("Bob", False)
    assert await open_then_barred(app.services) == [bob.id]
    assert [await status(ann, "POST", f"{table}/{bad}/block") for bad in ("x", "-1", "5")] == [422] * 3
    assert await status(eve, "POST", f"{table}/{seat}/report") == 403

    await app.request(bob, "POST", "/api/public-tables", json={"game": "tails"})
    assert await status(eve, "DELETE", f"/api/me/blocks/{row['id']}") == 204
    assert await waiting_for_ann() == 0
    assert await status(ann, "DELETE", f"/api/me/blocks/{row['id']}") == 204
    assert await waiting_for_ann() == 1


async def test_a_bar_holds_on_an_open_socket_and_at_every_route_but_those_of_ones_data(app, people):
    ann, bob, _ = people
    own, other = await app.seat([ann, bob])
    cup = (await app.request(ann, "POST", "/api/tournaments", json={"game": "tails"})).json()["code"]
    move = {"turn": other.table["turn"], "move": other.table["legal"][0]}

    await bar(app.services, bob.id)

    await own.until(lambda table: table["players"][other.table["you"]]["away"])
    for kind, fields in (("move", move), ("join", {}), ("rematch", {})):
        assert (await other.send(kind, **fields))["code"] == "barred"
    for path in ("tables", "public-tables", "daily/tails", "tournaments", f"tournaments/{cup}/join"):
        response = await app.request(bob, "POST", f"/api/{path}", json={"game": "tails"})
        assert (response.status_code, response.json()["code"]) == (403, "barred"), path
        assert "barred you from playing" in response.json()["detail"]
    assert (await app.request(bob, "GET", "/api/me")).status_code == 200
    assert (await app.request(bob, "POST", "/api/me/download")).is_success
    assert (await app.request(bob, "DELETE", "/api/me")).status_code == 204
    assert (await app.request(bob, "POST", "/api/daily/tails")).status_code == 403

    await lift(app.services, bob.id)
    await app.new_table(bob)
