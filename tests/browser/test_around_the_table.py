"""The screens around the table are calm, fit any phone at any size of text, and pass axe-core."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.mini_app import MiniApp
from tests.browser.stage import staged
from tests.browser.test_every_phase import MISFITS, SMALLEST
from tests.browser.tour import live_a_little, tour

VIEWS = {
    "uk": [(320, 568, 100), (568, 320, 100), (320, 568, 200)],
    "ru": [(320, 568, 100), (568, 320, 200)],
    "en": [(1440, 900, 100)],
}
"""Width, height, and the reader's size of text in percent."""
RESULTS = {"ru": ["friends"], "en": ["friends", "daily"]}
"""Ukrainian, whose words are the longest, gets every kind."""
CONTROLS = "button, a, input, select"
# The board of a replay or a review has tests of its own.
AROUND = """dialog, main:not(:has([data-table], dialog), :has(~ dialog)),
  main:has([data-table]) > :is(header, footer)"""
RESIZED = "async () => (dispatchEvent(new Event('resize')), await new Promise(requestAnimationFrame))"


async def misfits(page):
    check = f"parts => parts.flatMap((part) => ({MISFITS})(part, {{ mayScroll: true }}))"
    return await page.locator(AROUND).evaluate_all(check)


async def misfits_in(page, views):
    """One page is resized, and is left in the first of the views."""
    devtools, found = await page.context.new_cdp_session(page), set()
    for width, height, percent in reversed(views):
        await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate(RESIZED)
        assert await page.evaluate("getComputedStyle(document.body).fontSize") == f"{15 * percent // 100}px"
        found |= {f"{width}x{height} at {percent}%: {fault}" for fault in await misfits(page)}
    return sorted(found)


async def test_every_screen_fits_and_every_result_is_calm(app, browser):
    life, faults, results = await live_a_little(app), {}, []
    async with await browser.new_context(
        viewport={"width": 320, "height": 568}, reduced_motion="reduce"
    ) as phone:
        page = await phone.new_page()
        for language, views in VIEWS.items():
            await app.request(life.me, "PATCH", "/api/me", json={"language": language})
            async for screen in tour(app, page, life, RESULTS.get(language, life.results)):
                if screen.startswith("result") and language == "uk":
                    await expect(page.locator("[data-own]")).to_be_in_viewport(ratio=0.99)
                    await expect(page.locator("[data-why]")).to_be_in_viewport(ratio=0.99)
                    counts = [
                        await page.locator(each).count() for each in ("[data-podium]", ".primary", CONTROLS)
                    ]
                    results.append(counts[:2] == [1, 1] and counts[2] <= 7)
                faults[language, screen] = await misfits_in(page, views)
                if screen in ("home", "host's lobby"):
                    rules = await page.locator("main .rules").first.bounding_box()
                    assert rules["height"] < 2 * 44, f"the rule sets and their button wrap in {language}"
                if language == "en":
                    faults[language, screen] += await violations(page)

    assert {screen: found for screen, found in faults.items() if found} == {}
    assert results == [True] * len(life.results)


async def test_a_first_launch_is_one_tap_from_a_card_and_that_tap_opens_one_table(visitor):
    ann = await visitor("Ann", size=(320, 568))
    app = await ann.launch()
    await expect(app.button("Play now")).to_be_in_viewport(ratio=1)

    await app.tap("Play now")

    await expect(app.usable_cards.first).to_be_visible()
    table = ann.table
    await app.tap("Menu")
    await expect(app.sheet).to_contain_text("Rule set: Rulebook")
    await app.sheet.get_by_role("switch", name="Fast game").click()
    await app.close_sheet()
    await app.tap("Back")
    await expect(app.button("The ladder, step 1")).to_be_visible()
    await app.tap("Continue the game")
    await app.reaches("playing")
    assert ann.table == table
    await app.tap("Menu")
    await expect(app.sheet.get_by_role("switch", name="Fast game")).to_be_checked()


async def test_the_last_of_six_sees_their_own_row_and_no_confetti(browser):
    async with staged(browser, "cold", 6, **SMALLEST | {"size": (568, 320)}) as stage:
        page = stage.page
        stage.play_to("over")

        for place, confetti in ((6, 0), (1, 1)):
            stage.forge = lambda end, place=place: replace(
                end,
                placings=[
                    replace(
                        each, place=place if seat == end.you else 2, won=(seat == end.you) == (place == 1)
                    )
                    for seat, each in enumerate(end.placings)
                ],
            )
            await stage.open()
            await expect(page.locator("[data-own]")).to_be_in_viewport(ratio=0.99)
            await expect(page.locator("[data-confetti]")).to_have_count(confetti)
            await expect(page.get_by_text("новорічний персонаж")).to_have_count(confetti)


@pytest.mark.parametrize("fast", [False, True])
async def test_a_fast_game_hurries_the_motion_that_styles_make_too(browser, fast):
    async with staged(browser, "cold", 4) as stage:
        stage.forge = lambda snapshot: replace(snapshot, fast=fast)
        stage.play_until(lambda stage: stage.view.phase == "stance" and stage.table.to_move == (stage.seat,))
        await stage.open()
        devtools = await stage.page.context.new_cdp_session(stage.page)
        await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

        await MiniApp(stage.page).move("stance")

        await expect(stage.page.locator("[data-phase=stance]")).to_have_count(0)
        rates = await stage.page.evaluate(
            """document.getAnimations()
              .filter((each) => each instanceof CSSAnimation)
              .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
              .map((each) => each.playbackRate)"""
        )
        assert set(rates) == {4 if fast else 1}
