"""Club Tails in the Mini App: no forced pass, and deciding ahead."""

from playwright.async_api import expect

from tests.browser.mini_app import MiniApp
from tests.browser.stage import CLUB, staged
from tests.browser.test_every_phase import MISFITS, SMALLEST

QUICK = {"options": CLUB, "quick_hunts": True, "reduced_motion": "reduce"}


def waits_in_a_hunt(stage):
    return stage.view.phase == "hunt" and stage.seat not in stage.table.to_move


async def test_club_tails_is_played_to_its_end_with_no_forced_pass(visitor, site):
    ann = await visitor("Ann")
    (client,) = await site.seat([ann.user], "tails", computers=3, rule_set="club")
    app = await ann.launch(client.code)
    hunts = []

    async def count_choices(phase):
        if phase == "hunt":
            hunts.append(await app.usable_cards.count())

    await app.play_to_the_end(count_choices)

    record = await site.record(ann.user, client.code)
    assert 0 not in hunts
    assert await app.scores() == dict(zip(record["names"], record["result"]["scores"], strict=True))
    await expect(app.main.locator("h1")).to_contain_text("Club")


async def test_a_tap_out_of_turn_decides_ahead_and_another_undoes_it(browser):
    async with staged(browser, "tails", 6, seed=1, **QUICK | SMALLEST) as stage:
        stage.play_until(waits_in_a_hunt)
        await stage.open()
        app, card = MiniApp(stage.page), min(stage.view.own.hand)
        marked, passing = app.main.locator(f"[data-card='{card}']"), app.button("Пас до кінця")

        await marked.click()
        await passing.click()
        await expect(passing).to_have_attribute("aria-pressed", "true")
        await stage.open()
        await expect(app.chosen).to_contain_text("щойно підійде")
        await expect(passing).to_have_attribute("aria-pressed", "true")
        assert await app.main.evaluate(MISFITS) == []
        await marked.click()
        await passing.click()

        await expect(app.main.locator("[aria-pressed=true]")).to_have_count(0)
        await expect(app.button("Автопас")).to_have_count(0)
        bid, skip = {"type": "bid", "card": card}, {"type": "pass"}
        plans = [request["moves"] for request in stage.requests if request["type"] == "plan"]
        assert plans == [[bid], [bid, skip], [skip], []]
