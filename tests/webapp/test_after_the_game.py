import httpx
import pytest

from engine.verification import doubt_about
from infra.accounts.people import Person
from tests.support.games import keys_that_mention, play_to_the_end, settled
from webapp.tickets import LIFETIME


async def finished(app, people, game="tails"):
    clients = await app.seat(people, game)
    await play_to_the_end(app.services, await app.services.tables.get(clients[0].code))
    await clients[0].until(lambda table: table["result"])
    return clients[0]


@pytest.mark.parametrize("game", ["tails", "cold"])
async def test_a_replay_has_a_step_for_each_move_and_shows_a_stranger_every_card(app, people, game):
    host = await finished(app, people[:3], game)
    record = await app.record(people[0], host.code)

    response = await app.request(people[4], "GET", f"/api/tables/{host.code}/replay")

    replay, (seat, first_move) = response.json(), record["moves"][0]
    steps = replay["steps"]
    assert response.headers["Content-Encoding"] == "gzip"
    assert [step["seat"] for step in steps] == [None, *(seat for seat, _ in record["moves"])]
    assert steps[-1]["scores"] == host.table["result"]["scores"]
    if game == "tails":
        assert steps[1]["reveal"]["guard_choices"][seat] == first_move["card"]
    else:
        assert steps[1]["reveal"]["players"][seat]["aim"] == first_move
    assert steps[1]["told"][0].startswith(record["names"][seat])
    assert replay["link"].endswith(f"?startapp=replay-{host.code}")
    assert (replay["end"]["you"], replay["end"]["revealed"]["deal"]) == (None, record["deal"])


async def test_nothing_of_a_running_or_stopped_game_can_be_replayed_or_downloaded(app, ann, bob):
    clients = await app.seat([ann, bob])

    async def statuses():
        asked = (("GET", "replay"), ("POST", "download"))
        return [
            (await app.request(ann, how, f"/api/tables/{clients[0].code}/{what}")).status_code
            for how, what in asked
        ]

    assert await statuses() == [409, 409]
    for client in clients:
        await client.do("stop")
    assert await statuses() == [409, 409]


async def test_a_download_needs_no_sign_in_but_a_true_and_fresh_ticket(app, ann, bob, clock):
    code = (await finished(app, [ann, bob])).code
    offer = (await app.request(bob, "POST", f"/api/tables/{code}/download")).json()
    own = (await app.request(ann, "POST", "/api/me/download")).json()["path"]

    async with httpx.AsyncClient(headers={"Origin": "https://webk.telegram.org"}, verify=False) as web_client:
        file = await web_client.get(app.address + offer["path"])
    assert file.headers["Access-Control-Allow-Origin"] == "https://webk.telegram.org"
    assert doubt_about(file.json()) is None
    assert file.headers["Content-Disposition"] == f'attachment; filename="{offer["file_name"]}"'
    answers = [await app.request(None, "GET", own) for _ in range(11)]
    assert (answers[0].json()["id"], answers[-1].status_code) == (ann.id, 429)

    spliced = f"{own.partition('.')[0]}.{offer['path'].partition('.')[2]}"
    for path in (spliced, "/downloads/.", "/downloads/ї.ї"):
        assert (await app.request(None, "GET", path)).status_code == 404
    clock.advance(LIFETIME)
    assert (await app.request(None, "GET", offer["path"])).status_code == 404


async def test_the_profile_shows_a_result_until_the_person_deletes_their_data(app, bob):
    ann = app.tg.add_user("Annabel Lee")
    host = await finished(app, [ann, bob])
    await settled(app.services, ann.id)
    await app.request(ann, "GET", "/api/me")
    await host.do("rematch")
    rematch = await app.connect(ann, host.table["next"])

    page = (await app.request(ann, "GET", "/api/me/statistics")).json()

    won = host.table["you"] in host.table["result"]["winners"]
    assert [(game["played"], game["won"]) for game in page["games"][:2]] == [(1, won), (0, 0)]
    assert [(game["code"], game["has_replay"]) for game in page["recent"]] == [(host.code, True)]
    bobs = {"other_wins": 1} if 1 - host.table["you"] in host.table["result"]["winners"] else {}
    assert rematch.table["series"] == {"games": 1, "wins": [won], "computer_wins": 0, **bobs}
    assert (await app.request(ann, "DELETE", "/api/me")).status_code == 204
    assert (await app.request(ann, "GET", "/api/me?refresh")).status_code == 200
    assert await keys_that_mention(app.services, Person(ann.id, ann.name)) == []
