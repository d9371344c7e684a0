import asyncio

from engine.table.commands import Leave
from features.results.podium import podium_of
from features.tournaments.podium import champions_podium
from infra.accounts.people import Person
from locales.words import words_for
from tests.bot.test_tournaments import stages
from tests.support.games import do, play_to_the_end, started


def person_of(user):
    return Person(user.id, user.name)


async def test_a_podium_is_in_order_and_names_a_leaver_and_a_name_that_we_cannot_draw(app):
    ann, unknown, eve = users = [app.tg.add_user(name) for name in ("Ann", "தமிழ்", "Eve")]
    stored = await started(app.services, [person_of(user) for user in users])
    await do(app.services, stored.code, person_of(eve), Leave())
    phones = [await app.connect(user, stored.code) for user in (ann, unknown)]
    await asyncio.gather(*(phone.play_out() for phone in phones))
    stored = await app.services.tables.get(stored.code)

    podium = podium_of(stored, words_for("en"), "https://t.me/firefrost_bot")

    colour = words_for("en")(f"tails-look-{stored.table.players[stored.seat_of(unknown.id)].look}")
    assert {row.name for row in podium.rows[:2]} == {"Ann", colour}
    assert podium.rows[0].won and podium.rows[0].score >= podium.rows[1].score
    assert (podium.rows[2].name, podium.rows[2].place, podium.rows[2].remark) == ("Eve", 3, "left")
    assert (podium.title, podium.signature) == ("Tails on Fire", "t.me/firefrost_bot")


async def test_names_that_are_drawn_alike_are_told_apart_on_both_podiums(services):
    names = ["Ann", "꧁𝓐𝓷𝓷꧂", "Ann தமிழ்", "Annabel" * 4]
    people = [Person(number, name) for number, name in enumerate(names, 1)]
    table = await play_to_the_end(services, await started(services, people))
    *_, tournament = stages(names)

    for podium in (podium_of(table, words_for("en")), champions_podium(tournament, words_for("en"))):
        assert {row.name for row in podium.rows} == {"Ann", "Ann (2)", "Ann …", "Annabel" * 3 + "An…"}


async def test_a_shared_picture_hides_its_table_opens_a_new_one_and_forgets_a_deleted_name(app):
    tg = app.tg
    ann, bob = tg.add_user("Ann"), tg.add_user("Bob")
    stored = await started(app.services, [person_of(ann), person_of(bob)])
    route = f"/api/tables/{stored.code}/picture"
    assert (await app.request(bob, "POST", route)).status_code == 409
    await play_to_the_end(app.services, stored, ann)
    assert (await app.request(None, "POST", route)).status_code == 401

    offer = (await app.request(bob, "POST", route)).json()
    fetched = await app.request(None, "GET", offer["path"])
    prepared = (await app.request(bob, "POST", f"{route}/share")).json()["message_id"]
    sent = tg.share_prepared(bob, tg.add_group("Elsewhere", members=[bob], with_bot=False), prepared)

    assert fetched.headers["Content-Type"] == "image/jpeg"
    assert (sent.photo_url, tg.picture(sent)) == (app.address + offer["path"], fetched.content)
    assert sent.button("Play").url == offer["link"] == f"https://t.me/{tg.username}?startapp=new-tails"
    assert stored.code not in str(offer) + sent.text
    for guess in ("0" * 64, stored.code, "é"):
        assert (await app.request(None, "GET", f"/pictures/{guess}.jpg")).status_code == 404

    await app.request(ann, "DELETE", "/api/me")

    renewed = (await app.request(bob, "POST", route)).json()["path"]
    by_old, by_new = [(await app.request(None, "GET", path)).content for path in (offer["path"], renewed)]
    assert renewed != offer["path"]
    assert by_old == by_new != fetched.content
    assert "Ann" not in repr(podium_of(await app.services.tables.get(stored.code), words_for("en")))


async def test_a_picture_counts_against_whoever_shared_it(app, monkeypatch):
    monkeypatch.setattr("features.results.pictures.maker.FOR_A_PERSON_A_MINUTE", 1)
    monkeypatch.setattr("features.results.pictures.maker._process.run", lambda *_: asyncio.sleep(0, b"jpeg"))
    ann, bob = app.tg.add_user("Ann"), app.tg.add_user("Bob")
    paths = []
    for winner, sharers in ((ann, [ann]), (bob, [bob, ann])):
        stored = await started(app.services, [person_of(ann), person_of(bob)])
        await play_to_the_end(app.services, stored, winner)
        route = f"/api/tables/{stored.code}/picture"
        paths += [(await app.request(user, "POST", route)).json()["path"] for user in sharers]

    first, bobs, second = paths
    assert [(await app.request(None, "GET", path)).status_code for path in (first, second, bobs)] == [
        200,
        429,
        200,
    ]
