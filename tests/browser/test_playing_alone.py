"""The home screen, the deal of the day and the ladder."""

from random import Random
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.mini_app import MiniApp
from tests.browser.stage import staged
from tests.browser.test_every_phase import MISFITS, SMALLEST
from tests.browser.test_sharing_a_result import RECORD_EVENTS, posted


@pytest.fixture
def app_url(app):
    return app.address


async def phone_of(app, visitor, name, **launch):
    user = app.tg.add_user(name, language="en")
    phone = await visitor(name)
    phone.user = user
    await phone.page.add_init_script(RECORD_EVENTS)
    await phone.page.goto(app.tg.launch(user, **launch).url)
    return phone


async def test_the_home_screen_has_nine_controls_which_fit_the_smallest_phone(browser):
    async with staged(browser, "tails", 1, **SMALLEST) as stage:
        await stage.open(home=True)

        await expect(stage.page.get_by_role("button")).to_have_count(9)
        assert await stage.page.locator("main").evaluate(MISFITS) == []


async def test_the_deal_of_the_day_is_played_shared_reviewed_and_tried_again(app, visitor, monkeypatch):
    # One deal and one salt, so that the game always has a move worth trying again.
    fixed = SimpleNamespace(SystemRandom=lambda: Random(1), token_hex=lambda size: "00" * size)
    monkeypatch.setattr("features.daily.store.deals.secrets", fixed)
    ann = await phone_of(app, visitor, "Ann", start_param="daily-cold", allows_write_to_pm=False)
    phone, page = ann.app, ann.page
    await expect(phone.text("You have one try")).to_be_visible()
    await expect(phone.button("Learn in 2 minutes")).to_be_visible()
    await phone.tap("Play today’s deal")
    await phone.move(await phone.next_turn())
    await expect(phone.text("Deal of the day")).to_be_visible()
    await expect(phone.button("Hint")).to_have_count(0)
    code = ann.table

    bob = await phone_of(app, visitor, "Bob", start_param=code)
    await expect(bob.app.text("Finish it yourself")).to_be_visible()
    await bob.app.tap("Deal of the day · Cold Games")
    await bob.app.reaches("daily")

    end = await (await app.connect(ann.user, code)).play_out()
    await phone.tap("See the result")
    await expect(page.get_by_role("definition")).to_have_text(
        [str(end["result"]["scores"][0]), "1 of 1", "1"]
    )
    await expect(phone.button("Rematch")).to_have_count(0)
    assert await violations(page) == []

    reminder = page.get_by_role("switch", name="Remind me")
    await reminder.click()
    await page.wait_for_function("() => 'web_app_request_write_access' in posted")
    await page.evaluate("Telegram.WebView.receiveEvent('write_access_requested', { status: 'allowed' })")
    await expect(reminder).to_be_checked()

    await phone.tap("Share")
    await phone.tap("Send to a chat")
    sent = parse_qs(urlsplit((await posted(page, "web_app_open_tg_link"))["path_full"]).query)
    daily = (await app.request(ann.user, "GET", "/api/daily/cold")).json()
    assert sent == {"url": [daily["link"]], "text": [daily["share"]]}
    await phone.close_sheet()

    await phone.tap("Review")
    await phone.tap("Try again from here")
    await expect(phone.text("Does not count")).to_be_visible()
    await phone.move(await phone.next_turn())
    await phone.tap("Back")
    await phone.reaches("review")
    assert ann.table == f"review-{code}"


async def test_play_now_names_its_rival_and_a_win_leads_to_the_next(app, visitor, monkeypatch):
    # The rivals never bid.
    monkeypatch.setattr(
        "engine.table.decision.computers_move", lambda table, seat: table.sight(seat).legal[-1]
    )
    ann = await phone_of(app, visitor, "Ann")
    await expect(ann.app.button("Play now")).to_contain_text("Step 1 of 5 · Smoky")
    await ann.app.play_now("tails")
    client = await app.connect(ann.user, ann.table)
    while (table := await client.until(lambda table: table["legal"] or table["result"]))["legal"]:
        await client.move(table["legal"][0 if table["view"]["phase"] == "hunt" else -1])

    await ann.app.tap("See the result")
    await expect(ann.app.text("Step 1 of 5 is won!")).to_be_visible()
    await ann.app.tap("Next rival")
    await ann.app.reaches("playing")

    second = await app.connect(ann.user, ann.table)
    assert second.table["ladder_step"] == 2
    await ann.app.tap("Back")
    await ann.app.tap("Other rivals")
    await expect(ann.app.sheet.locator("[aria-current=step]")).to_contain_text("Twig")


async def test_the_last_step_is_tried_again_until_its_win_is_celebrated(browser):
    async with staged(browser, "cold", 1, reduced_motion="reduce") as stage:
        app = MiniApp(stage.page)
        stage.start(fill_to=4)
        stage.play_to("over")

        for won, verdict, onward in (
            (False, "takes a win", "Try again"),
            (True, "at the top!", "Play again"),
        ):
            stage.forge = lambda end, won=won: replace(
                end, ladder_step=5, placings=[replace(placing, won=won) for placing in end.placings]
            )
            await stage.open()

            await expect(app.text(verdict)).to_be_visible()
            await expect(app.main.locator("footer .primary")).to_have_text(onward)
