"""The routes about friends."""

from tests.support.friends import call_to, played_together


async def fetched(app, user, path):
    return (await app.request(user, "GET", f"/api/{path}")).json()


async def test_one_request_calls_yesterdays_four_and_the_lobby_tells_who_has_come(
    app, people, ann, bob, clock
):
    last = await played_together(app, people[:4], clock)
    party = (await fetched(app, ann, "me"))["last_party"]
    assert party == {"code": last.code, "game": "tails", "names": ["Bob", "Eve", "Dan"]}

    answer = await app.request(ann, "POST", f"/api/tables/{last.code}/again")

    code = answer.json()["code"]
    for guest in people[1:4]:
        call = await call_to(app.tg, guest)
        assert any(key.web_app and code in key.web_app["url"] for key in call.buttons)
    await (await app.connect(bob, code)).do("join")
    guests = (await fetched(app, ann, f"tables/{code}/guests"))["guests"]
    assert {each["name"]: each["has_come"] for each in guests} == {"Bob": True, "Eve": False, "Dan": False}
    assert (await app.request(people[4], "POST", f"/api/tables/{last.code}/again")).status_code == 404


async def test_a_friend_is_challenged_by_their_id_until_they_are_removed(app, ann, bob):
    last = await played_together(app, [ann, bob])
    [row] = (await fetched(app, ann, "me/friends"))["friends"]
    assert (row["name"], row["games"], row["ahead"], row["recent"][0]["code"]) == ("Bob", 1, 1, last.code)
    [recent] = (await fetched(app, ann, "me/statistics"))["recent"]
    assert (recent["rivals"], recent["can_play_again"]) == (["Bob"], True)

    await app.new_table(ann, "cold", invite=[row["id"], "nobody"])

    assert "Cold Games" in (await call_to(app.tg, bob)).text
    assert (await app.request(ann, "DELETE", f"/api/me/friends/{row['id']}")).status_code == 204
    assert await fetched(app, ann, "me/friends") == {"friends": []}
    [recent] = (await fetched(app, ann, "me/statistics"))["recent"]
    assert (recent["rivals"], recent["can_play_again"]) == (["Bob"], False)
