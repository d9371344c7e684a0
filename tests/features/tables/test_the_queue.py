"""Finding players: only those who are there are dealt in."""

import pytest

from engine.table.clock import PUBLIC_WAIT


@pytest.fixture
def people(app):
    return [app.tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve", "Dan")]


async def find(app, user):
    return await app.request(user, "POST", "/api/public-tables", json={"game": "tails"})


def names(table):
    return {player["name"] for player in table["players"] if not player["computer"]}


async def test_whoever_closes_the_app_leaves_the_queue_and_the_count_is_out_of_four(app, people):
    ann, bob = [await app.connect(user, (await find(app, user)).json()["code"]) for user in people[:2]]
    assert (bob.table["max_seats"], bob.table["host"], names(bob.table)) == (4, None, {"Ann", "Bob"})

    await ann.close()

    assert names(await bob.until(lambda table: len(table["players"]) == 1)) == {"Bob"}


async def test_another_window_or_a_board_keeps_ones_place(app, people):
    ann, bob, eve = people[:3]
    chat = app.tg.private_chat(ann)
    app.tg.say(ann, chat, "/play")
    await app.tg.tap(ann, await app.tg.until(lambda: chat.find("What shall we play?")), data="m:find:tails")
    code = (await find(app, bob)).json()["code"]
    await find(app, eve)
    stays, *closing = [await app.connect(user, code) for user in (bob, ann, bob, eve)]

    for phone in closing:
        await phone.close()

    assert names(await stays.until(lambda table: "Eve" not in names(table))) == {"Ann", "Bob"}


async def test_a_restart_of_ours_takes_nobody_out_of_the_queue(app, people):
    code = (await find(app, people[0])).json()["code"]
    phone = await app.connect(people[0], code)

    app.server.stop()
    await phone.wait(lambda: phone.is_closed)
    await app.restart()

    assert (await app.connect(people[0], code)).table["you"] == 0


async def test_somebody_at_too_many_tables_is_told_so(app, people, monkeypatch):
    monkeypatch.setattr("infra.config.limits.TABLES_FOR_A_PERSON", 1)
    await app.new_table(people[0])

    response = await find(app, people[0])

    assert (response.status_code, response.json()["code"]) == (429, "too_many_tables")


async def test_somebody_who_never_came_is_not_dealt_in(app, people, clock):
    code = (await find(app, people[0])).json()["code"]
    await find(app, people[1])
    phone = await app.connect(people[1], code)

    await clock.advance_with_workers(app.services, PUBLIC_WAIT)

    assert names(await phone.until(lambda table: table["status"] == "playing")) == {"Bob"}


async def test_a_full_table_waits_for_its_last_socket_and_the_queue_goes_on_at_another(app, people):
    [code] = {(await find(app, user)).json()["code"] for user in people}
    fifth = (await find(app, app.tg.add_user("Max"))).json()["code"]

    phones = [await app.connect(user, code) for user in people]

    assert fifth != code
    assert names(await phones[0].until(lambda table: table["status"] == "playing")) == {
        "Ann",
        "Bob",
        "Eve",
        "Dan",
    }


async def test_find_players_leads_to_whoever_it_counted_and_changes_no_choice(app, people):
    ann, bob = people[:2]
    await app.request(ann, "PATCH", "/api/me/rules/tails", json={"rule_set": "club"})
    await app.request(bob, "PATCH", "/api/me/rules/tails", json={"rule_set": "rulebook"})
    body = {"game": "tails", "as_chosen": True}
    waiting = await app.request(ann, "POST", "/api/public-tables", json=body)

    offer = (await app.request(bob, "GET", "/api/me")).json()["games"][0]
    found = await app.request(bob, "POST", "/api/public-tables", json=body)

    assert (offer["rule_set"], offer["queue_rule_set"]) == ("rulebook", "club")
    assert found.json()["code"] == waiting.json()["code"]
    assert (await app.request(bob, "GET", "/api/me")).json()["games"][0]["rule_set"] == "rulebook"
