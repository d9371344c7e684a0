import pytest

from engine.fairness import deal_hash
from engine.records import replay
from tests.support.sockets import play_out

UNKNOWN = "A" * 16


async def test_health_needs_no_sign_in(app):
    assert (await app.request(None, "GET", "/healthz")).status_code == 200


async def test_the_page_is_never_cached(app):
    response = await app.request(None, "GET", "/")

    assert (response.status_code, response.headers["cache-control"]) == (200, "no-store")


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "/api/tables"), ("GET", f"/api/tables/{UNKNOWN}/record"), ("GET", "/api/me")],
)
async def test_the_api_answers_401_without_launch_data(app, method, path):
    assert (await app.request(None, method, path)).status_code == 401


async def test_a_new_table_has_its_maker_as_host_and_a_link_that_leads_to_it(app, ann):
    response = await app.request(
        ann, "POST", "/api/tables", json={"game": "tails", "options": {"bidding": "exact"}}
    )
    code = response.json()["code"]
    table = (await app.connect(ann, code)).table

    assert response.status_code == 201
    assert response.json()["link"] == f"https://t.me/firefrost_bot?startapp={code}"
    assert (table["status"], table["you"], table["host"]) == ("lobby", 0, 0)
    assert table["options"] == {"bidding": "exact", "trickster": False, "joker": "chain"}


async def test_a_bad_body_gets_422_and_names_the_cause(app, ann):
    causes = {
        b"{": "truncated",
        b"{}": "game",
        b'{"game": "chess"}': "tails, cold",
        b'{"game": "tails", "options": {"bidding": "low"}}': "bidding",
        b'{"game": "cold", "options": {"trickster": true}}': "trickster",
        b'{"game": "cold", "turn_seconds": 4}': "turn_seconds",
        b'{"game": "cold", "turn_seconds": 86401}': "turn_seconds",
        b'{"game": "\xff"}': "UTF-8",
    }
    for body, cause in causes.items():
        response = await app.request(ann, "POST", "/api/tables", content=body)

        assert response.status_code == 422
        assert cause in response.json()["detail"]
    assert (await app.request(ann, "GET", "/api/me")).json()["tables"] == []


@pytest.mark.parametrize("code", [UNKNOWN, "short", "a:b{c}"])
async def test_an_unknown_code_gets_404(app, ann, code):
    assert (await app.request(ann, "GET", f"/api/tables/{code}/record")).status_code == 404


async def test_a_record_is_given_only_after_the_game_and_matches_the_hash_shown_at_the_start(app, ann, bob):
    clients = await app.seat([ann, bob], "cold", computers=1)
    code, promised = clients[0].code, clients[0].table["hash"]
    assert (await app.request(ann, "GET", f"/api/tables/{code}/record")).status_code == 409

    [last, _] = await play_out(clients)
    record = await app.record(bob, code)

    standing = replay(record).standing()
    assert last["result"] == {"scores": list(standing.scores), "winners": list(standing.winners)}
    assert deal_hash(record["salt"], record["deal"]) == promised


async def test_play_now_starts_at_once_against_computers_with_no_clock(app, ann):
    table = (await app.connect(ann, await app.new_table(ann, "cold", play_now={}))).table

    assert (table["status"], table["deadline"]) == ("playing", None)
    assert sorted(player["computer"] for player in table["players"]) == [False, True, True, True]


async def test_home_lists_running_tables_with_those_that_await_you_first(app, ann, bob):
    awaited = await app.new_table(ann, play_now={})
    lobby = await app.new_table(ann)
    [left, _] = await app.seat([ann, bob], start=False)
    await left.do("leave")

    tables = (await app.request(ann, "GET", "/api/me")).json()["tables"]

    assert [(table["code"], table["your_turn"]) for table in tables] == [(awaited, True), (lobby, False)]


async def test_the_chosen_language_and_options_are_remembered(app, ann):
    await app.new_table(ann, options={"bidding": "exact"})
    await app.request(ann, "PATCH", "/api/me", json={"language": "uk"})

    home = (await app.request(ann, "GET", "/api/me")).json()

    assert home["language"] == "uk"
    assert home["games"][0]["options"]["bidding"] == "exact"
