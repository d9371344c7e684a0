"""A tournament in the Mini App: made, entered, played and won."""

import asyncio
import re
import time

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from playground.model import User
from tests.browser.stage import CODE, LONG_NAMES, staged
from tests.support.sockets import play_out
from webapp.tournaments import RunningTournament

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


async def test_a_tournament_is_made_in_a_lobby_and_played_to_its_champion(visitor, site):
    ann = await visitor("Ann", size=(320, 568))
    others = [User(ann.user.id + number, f"<b>Rival{number}") for number in (1, 2, 3)]
    lobby = await site.connect(ann.user, await site.new_table(ann.user, "cold"))
    app = await ann.launch(lobby.code)
    await app.tap("Hold a tournament")
    await app.tap("At a set time")
    await app.sheet.get_by_label("Day and time").fill("2020-01-01T19:00")
    await app.tap("Open the sign-up")
    await expect(app.text("That time is in the past.")).to_be_visible()
    await app.tap("Now")
    await app.tap("Open the sign-up")
    await app.reaches("tournament")
    assert (await lobby.until(lambda table: table["status"] != "lobby"))["status"] == "closed"
    await app.tap("Menu")
    await app.tap("Change the tournament")
    await app.sheet.get_by_role("button", name="2", exact=True).click()
    await app.tap("Save")
    await expect(app.text("Rounds: 2")).to_be_visible()
    assert (await site.request(ann.user, "GET", "/api/me")).json()["zone"]
    await app.tap("Start")
    await expect(app.toast).to_contain_text("at least four people")
    path = f"/api/tournaments/{ann.table.removeprefix('tournament-')}"
    await asyncio.gather(*(site.request(user, "POST", f"{path}/join") for user in others))
    await ann.page.evaluate(COME_BACK)
    await expect(app.text("<b>Rival3")).to_be_visible()
    await app.tap("Start")
    await app.tap("Yes, start")

    async def sit(round):
        await expect(app.main.get_by_label(f"Tournament round {round} of 2")).to_be_visible()
        return await asyncio.gather(*(site.connect(user, ann.table) for user in (ann.user, *others)))

    clients = await sit(1)
    await app.tap("Menu")
    await app.tap("Leave the game")
    await expect(app.sheet).to_contain_text("scores nothing in the tournament")
    await app.close_sheet()
    await app.tap("Back")
    await expect(app.button("To your table")).to_be_visible()
    await play_out(clients)
    clients = await sit(2)
    await app.tap("Back")
    await play_out(clients)
    await ann.page.evaluate(COME_BACK)
    await app.tap("Result")
    await expect(app.text("Points for round 2")).to_be_visible()
    page = (await site.request(ann.user, "GET", path)).json()
    earned = [game["points"] for game in page["your_games"]]
    await expect(app.text(f"for round 2: +{earned[1]}")).to_be_visible()
    await expect(app.button("Rematch")).to_have_count(0)
    await app.tap("Standings")

    # Games are added up before they are rounded.
    totals = "|".join(str(sum(earned) + rounding) for rounding in (-1, 0, 1))
    await expect(app.main.locator("li.you b").last).to_have_text(re.compile(f"^({totals})$"))
    await expect(app.main.locator("[data-progress]")).to_contain_text(page["standings"][0]["name"])
    await expect(app.main.get_by_alt_text("The champion’s picture")).to_be_visible()
    await app.tap("Back")
    await app.tap("Profile")
    await app.tap("Standings")
    await app.reaches("tournament")


async def test_a_guest_enters_with_one_tap_and_is_called_out_of_the_tutorial(visitor, site):
    bob = await visitor("Bob")
    host, *others = [User(bob.user.id + number, f"Rival{number}") for number in (1, 2, 3)]
    code = (await site.request(host, "POST", "/api/tournaments", json={"game": "cold"})).json()["code"]
    await asyncio.gather(*(site.request(user, "POST", f"/api/tournaments/{code}/join") for user in others))
    app = await bob.launch(f"tournament-{code}")
    await app.tap("Enter the tournament")
    await app.tap("QR code")
    await expect(app.sheet).to_contain_text(f"tournament-{code}")
    await app.close_sheet()
    await app.tap("Learn while you wait")
    await app.reaches("tutorial")

    await site.request(host, "POST", f"/api/tournaments/{code}/start")
    await bob.page.evaluate(COME_BACK)

    await app.reaches("playing")
    await site.request(host, "POST", f"/api/tournaments/{code}/stop")
    await app.tap("Standings")
    await expect(app.text("The tournament was stopped")).to_be_visible()
    await bob.launch("tournament-nonsense")
    await expect(app.text("There is no such tournament")).to_be_visible()


def crowd(people, you, **changes):
    """A tournament's page in round 2, with long names."""
    names = [f"{LONG_NAMES[number % 6]} Нечуй-Левицька {number}" for number in range(people)]
    page = {
        "status": "playing",
        "game": "tails",
        "options": {},
        "rule_set": "club",
        "round": 2,
        "rounds": 3,
        "turn_seconds": 60,
        "code": CODE,
        "link": f"https://t.me/firefrost_bot?startapp=tournament-{CODE}",
        "host": names[0],
        "tables": [
            {"code": f"table{first}", "status": "playing", "names": names[first : first + 5]}
            for first in range(0, people, 5)
        ],
        "standings": [
            {
                "name": name,
                "points": 200 - row // 2,
                "place": row + 1,
                "you": row == you,
                "strength": 99,
                "entered": True,
            }
            for row, name in enumerate(names)
        ],
        "your_entry": "absent",
        "your_games": [],
        "takes_entries": True,
        "champions": [],
        "now": int(time.time() * 1000),
    }
    return {
        **dict.fromkeys(("your_table", "starts_at", "next_round_at", "closed_because")),
        **page,
        **changes,
    }


async def test_among_200_ones_own_row_stays_in_view_and_the_screen_outlasts_an_outage(browser):
    async with staged(browser, "tails", 2, size=(320, 568), language="uk") as stage:
        page = stage.page
        await page.route("**/api/tournaments/*", lambda route: route.fulfill(json=crowd(200, you=120)))
        await stage.open(tournament=True)
        scroller = page.locator(".scrolls")

        for top in (0, 2000, 99999):
            await scroller.evaluate("(list, top) => (list.scrollTop = top)", top)
            await expect(page.locator("li.you")).to_be_in_viewport(ratio=0.99)
        assert await scroller.evaluate("list => list.scrollWidth") == 320

        await page.route("**/api/**", lambda route: route.abort())
        await page.evaluate(COME_BACK)
        await expect(page.locator("footer")).to_contain_text("Відновлюємо зв’язок")
        await page.unroute("**/api/**")
        await expect(page.locator("footer")).to_contain_text("Цілий тур минув без ваших ходів")


@pytest.mark.parametrize("place", ["result", "home"])
async def test_an_entrant_is_called_to_the_next_round_from_wherever_they_are(browser, place):
    async with staged(browser, "cold", 4) as stage:
        tournament = crowd(4, you=0, your_entry="entered")
        await stage.page.route("**/api/tournaments/*", lambda route: route.fulfill(json=tournament))
        if place == "home":
            stage.profile = {"tournaments": [RunningTournament(CODE, "cold", "playing", 1, 3, None)]}
        stage.forge = lambda snapshot: replace(snapshot, tournament=CODE)
        stage.play_to("over")
        await stage.open(home=place == "home")

        tournament["your_table"] = "table0"
        await stage.page.evaluate(COME_BACK)

        await expect(stage.page).to_have_url(re.compile("table=table0"))
