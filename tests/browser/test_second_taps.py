"""A control that has just taken another's place ignores the rest of that gesture."""

from playwright.async_api import expect

from engine.table.commands import Remove
from tests.browser.mini_app import MiniApp
from tests.browser.stage import staged

PHONE = {"has_touch": True, "reduced_motion": "reduce"}


async def stop_the_clock(page):
    """However slow the machine, two taps are then one gesture."""
    await page.clock.install(time=0)
    await page.clock.pause_at(60_000)


async def show_at_once(stage):
    stage.send()
    await expect(stage.page.locator("main")).to_have_attribute("data-turn", str(stage.table.turn))


async def middle_of(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_double_tap_removes_one_guest_and_opens_a_sheet_without_closing_it(browser):
    async with staged(browser, "tails", 4, **PHONE) as stage:
        await stage.open()
        app, page = MiniApp(stage.page), stage.page
        cross = await middle_of(app.button("Remove Taras"))
        await stop_the_clock(page)

        await page.touchscreen.tap(*cross)
        stage.do(0, Remove(stage.table.players[1].look))
        stage.send()
        await expect(app.button("Remove Taras")).to_be_hidden()
        await page.touchscreen.tap(*cross)
        menu = await middle_of(app.button("Menu"))
        await page.mouse.click(*menu)
        await expect(app.sheet).to_be_visible()
        await page.mouse.move(*menu)
        await page.mouse.down(click_count=2)
        await page.mouse.up(click_count=2)
        await app.close_sheet()

        assert len(stage.sent("remove")) == 1


async def test_quick_taps_pick_neighbouring_cards_but_reach_neither_pass_nor_rematch(browser):
    async with staged(browser, "tails", 2, **PHONE) as stage:
        stage.play_to("pick")
        await stage.open()
        app, finger = MiniApp(stage.page), stage.page.touchscreen
        await stop_the_clock(stage.page)
        for card in (await app.usable_cards.all())[:3]:
            await card.tap()
        await expect(app.chosen).to_have_count(3)
        x, y = await middle_of(app.button("Confirm"))

        await finger.tap(x + 30, y)
        await expect(app.button("Confirm")).to_have_count(0)
        stage.play_to("hunt")
        await show_at_once(stage)
        await finger.tap(x + 30, y)
        stage.play_to("over")
        await show_at_once(stage)
        await stage.page.clock.run_for(1000)
        x, y = await middle_of(app.button("See the result"))
        await finger.tap(x + 60, y)
        await expect(app.button("Rematch")).to_be_visible()
        await finger.tap(x + 60, y)
        await app.tap("Reactions")

        assert [request["move"]["type"] for request in stage.sent("move")] == ["pick"]
        assert stage.sent("rematch") == []
