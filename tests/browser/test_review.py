"""The coach's screen, over a real review of a staged game."""

from random import Random

import msgspec
from playwright.async_api import expect

from engine.review import review
from engine.table.record import steps_of
from features.coach.actions import Reviewed
from locales.words import words_for
from tests.browser.axe import violations
from tests.browser.mini_app import MiniApp
from tests.browser.stage import CODE, staged
from tests.browser.test_around_the_table import VIEWS, misfits_in
from webapp.coach import review_body


def played_badly(stage):
    rng = Random(0)
    stage.start()
    while (table := stage.table).to_move:
        is_own = table.to_move == (stage.seat,)
        stage.step([rng.choice(table.game.legal(table.state, stage.seat))] if is_own else [])
    whole = review(table.game, steps_of(table), stage.seat, 0, effort=0.03)
    own = frozenset(each.move for each in whole.decisions)
    return review_body(Reviewed(stage._stored, stage.seat, whole, own), words_for(stage.language))


async def open_review(stage, answers):
    """Each request gets the next status and body."""

    async def answer(route):
        status, body = answers.pop(0)
        await route.fulfill(status=status, body=msgspec.json.encode(body), content_type="application/json")

    await stage.page.route("**/review", answer)
    await stage.open(home=True)
    await stage.page.goto(stage.page.url.replace("/#", f"/?table=review-{CODE}#"))


async def test_a_review_outlasts_a_failure_and_shows_a_mistake_on_the_table(browser):
    async with staged(browser, "tails", 4, size=(320, 568), reduced_motion="reduce") as stage:
        body, app = played_badly(stage), MiniApp(stage.page)
        await open_review(
            stage, [(503, {"detail": "It failed."}), (202, {"minutes": 0, "will_send": False}), (200, body)]
        )

        await expect(app.text("It failed.")).to_be_visible()
        await app.tap("Try again")
        await expect(app.main.locator("[data-verdict]")).to_have_text(body.verdict)
        await expect(app.main.locator("[data-moment]")).to_have_count(len(body.moments))
        assert await misfits_in(stage.page, VIEWS["uk"]) + await violations(stage.page) == []
        await app.main.get_by_role("button", name="See the table").first.click()

        await expect(app.main.locator("[data-suggested]").first).to_be_in_viewport()
        await expect(app.text(body.moments[0].why)).to_be_in_viewport(ratio=1)
        assert await misfits_in(stage.page, VIEWS["uk"]) == []
        async with stage.page.expect_request("**/retry") as asked:
            await app.tap("Try again from here")
        assert (await asked.value).post_data_json == {"move": body.moments[0].move}


async def test_a_long_wait_is_named_and_its_end_is_told_on_another_screen(browser):
    async with staged(browser, "tails", 4, reduced_motion="reduce") as stage:
        body, app = played_badly(stage), MiniApp(stage.page)
        await open_review(stage, answers := [(202, {"minutes": 3, "will_send": False})] * 100)

        await expect(app.text("about 3 min")).to_be_visible()
        await app.tap("Back")
        answers[:] = [(200, body)]

        await expect(stage.page.get_by_text("Your review is ready")).to_be_visible(timeout=10_000)
