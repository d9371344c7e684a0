"""What the screens around a table are told."""

from tests.support.sockets import play_out


async def home_of(app, user):
    return (await app.request(user, "GET", "/api/me")).json()


async def test_each_running_table_says_what_it_is(app, ann):
    finished = await app.new_table(ann, "cold", play_now={"level": "easy"})
    await (await app.connect(ann, finished)).play_out()
    made = {
        "people": await app.new_table(ann),
        "computers": await app.new_table(ann, play_now={}),
        "ladder": await app.new_table(ann, play_now={"ladder": True}),
        "daily": (await app.request(ann, "POST", "/api/daily/cold")).json()["code"],
        "retry": (await app.request(ann, "POST", f"/api/tables/{finished}/retry", json={"move": 3})).json()[
            "code"
        ],
    }

    assert {table["kind"]: table["code"] for table in (await home_of(app, ann))["tables"]} == made


async def test_leave_to_write_is_remembered_and_a_main_mini_app_is_told_of(app, ann):
    await app.request(ann, "PATCH", "/api/me", json={"may_write": True})

    home = await home_of(app, ann)

    assert (home["may_write"], home["has_main_app"]) == (True, True)


async def test_a_player_is_told_why_they_placed_and_a_rematch_names_the_looks_that_it_keeps(app, people):
    host, guest = await app.seat(people[:2])
    await play_out([host, guest])
    assert host.table["why_placed"].startswith("You ")
    assert (await app.connect(people[2], host.code)).table["why_placed"] is None

    await host.do("rematch")
    rematch = await app.connect(people[0], (await host.until(lambda table: table["next"]))["next"])

    assert rematch.table["kept_seats"]["looks"] == [guest.table["players"][guest.table["you"]]["look"]]
