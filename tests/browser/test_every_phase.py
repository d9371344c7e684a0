"""Every phase of both games, for everyone: it fits each screen and size of text, and passes axe."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from engine.table.commands import AddComputer
from tests.browser.axe import SETTLED, violations
from tests.browser.mini_app import PHASES, MiniApp
from tests.browser.stage import CLUB, LONG_NAMES, staged

MISFITS = Path(__file__).with_name("misfits.js").read_text().partition("export default")[2].strip(";\n")
MOVING = "document.getAnimations().filter((each) => each.effect.getComputedTiming().duration > 1).length"
CUT = "names => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"
SMALLEST = {"size": (320, 568), "language": "uk", "names": LONG_NAMES, "reduced_motion": "reduce"}
TIGHT = [(320, 568, 16), (568, 320, 16), (320, 568, 32)]
"""Width, height and the reader's text size. They are tried in every phase."""
ZOOMED = (195, 422, 16)
"""A phone of 390 by 844 at 200% zoom."""
OTHERS = [ZOOMED, (568, 320, 32), (390, 844, 16), (1440, 900, 16)]
RESIZED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


async def show(stage):
    stage.send()
    await expect(stage.page.locator("main")).to_have_attribute("data-turn", str(stage.table.turn))
    await stage.page.evaluate(SETTLED)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("tails", 6, CLUB),
        ("tails", 3, {"trickster": True}),
        ("tails", 2, {"bidding": "exact"}),
        ("cold", 6, {}),
        ("cold", 3, {"sharing": "all", "forfeit": False}),
    ],
)
async def test_every_turn_of_a_game_fits_the_smallest_phone(browser, game, seats, options):
    async with staged(browser, game, seats, options=options, seed=1, **SMALLEST) as stage:
        stage.start()
        await stage.open()
        phases, faults = set(), set()
        while stage.table.status == "playing":
            if stage.table.to_move == (stage.seat,):
                await show(stage)
                phases.add(stage.view.phase)
                faults |= {
                    (stage.view.phase, fault) for fault in await stage.page.locator("main").evaluate(MISFITS)
                }
            stage.step()

        assert phases == set(PHASES[game])
        assert faults == set()


@pytest.mark.parametrize("language", ["en", "uk", "ru"])
@pytest.mark.parametrize("game", PHASES)
async def test_six_long_names_fit_each_screen_and_text_of_twice_the_size(browser, game, language):
    async with staged(browser, game, 6, seed=1, **SMALLEST | {"language": language}) as stage:
        page, faults = stage.page, {}
        stage.start()
        await stage.open()
        devtools = await page.context.new_cdp_session(page)
        for phase in PHASES[game]:
            stage.play_to(phase, round={"guard": 0, "pick": 6, "hunt": 6}.get(phase, 3))
            assert stage.view.phase == phase
            await show(stage)
            for screen in TIGHT + OTHERS if phase == PHASES[game][1] else TIGHT:
                width, height, pixels = screen
                await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
                await page.set_viewport_size({"width": width, "height": height})
                await page.evaluate(RESIZED)
                may_scroll = {"mayScroll": pixels > 16 or screen == ZOOMED}
                faults[phase, screen] = await page.locator("main").evaluate(MISFITS, may_scroll)

        assert {where: found for where, found in faults.items() if found} == {}


async def test_a_desktop_has_the_log_beside_the_table(browser):
    async with staged(
        browser, "cold", 6, seed=1, **SMALLEST | {"size": (1440, 900), "language": "en"}
    ) as stage:
        stage.play_to("aim", round=3)
        await stage.open()
        log = stage.page.get_by_role("region", name="What has happened")

        await expect(log).to_contain_text("The duel of round 2")
        table = await stage.page.locator("[data-table]").bounding_box()
        assert (await log.bounding_box())["x"] >= table["x"] + table["width"]
        assert await violations(stage.page) == []


@pytest.mark.parametrize("game", PHASES)
async def test_no_computers_name_is_cut(browser, game):
    async with staged(browser, game, 1, **SMALLEST) as stage:
        for _ in range(5):
            stage.do(0, AddComputer())
        await stage.open()
        names, cut = stage.page.locator("main bdi").filter(has_not_text=LONG_NAMES[0]), {}
        await expect(names).to_have_count(5)
        cut["lobby"] = await names.evaluate_all(CUT)
        stage.play_until(lambda stage: stage.table.match and stage.view.round == 7)
        await show(stage)
        cut["playing"] = await names.evaluate_all(CUT)
        stage.play_to("over")
        await show(stage)
        await stage.page.locator("button.skip").click()
        await expect(stage.page.locator("[data-place]")).to_have_count(6)
        cut["over"] = await names.evaluate_all(CUT)

        assert cut == {"lobby": [], "playing": [], "over": []}


async def test_the_layout_check_sees_each_kind_of_fault(browser):
    async with await browser.new_context(viewport={"width": 320, "height": 568}) as context:
        page = await context.new_page()
        await page.set_content(
            "<!doctype html><main style='height: 900px'><button>tiny</button>"
            "<p style='width: 20px; overflow: hidden'>Unfinished</p>"
            "<p style='font-size: 11px'>faint</p>"
            "<b style='position: fixed; top: 200px'>over</b><i style='position: fixed; top: 200px'>under</i>"
        )

        faults = await page.locator("main").evaluate(MISFITS)

    assert faults == [
        "scrolls: HTML",
        "small: tiny",
        "cut off: Unfinished",
        "small text: faint",
        "overlap: over / under",
    ]


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
@pytest.mark.parametrize("game", PHASES)
async def test_axe_finds_nothing_from_home_to_the_podium(browser, game, dark):
    async with staged(browser, game, 4, seed=2, reduced_motion="reduce") as stage:
        found = {}
        await stage.open(dark=dark, home=True)
        found["home"] = await violations(stage.page)
        await stage.open(dark=dark)
        found["lobby"] = await violations(stage.page)
        for phase in PHASES[game]:
            stage.play_to(phase)
            assert stage.view.phase == phase
            await show(stage)
            found[phase] = await violations(stage.page)
        for sheet in ("Rules", "Menu"):
            await stage.page.get_by_role("button", name=sheet).click()
            await expect(stage.page.get_by_role("dialog")).to_be_visible()
            found[sheet] = await violations(stage.page)
            await stage.page.keyboard.press("Escape")
        stage.play_to("over")
        await stage.open(dark=dark)
        await expect(stage.page.get_by_role("button", name="Rematch", exact=True)).to_be_visible()
        found["over"] = await violations(stage.page)

    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize(("game", "before", "after"), [("tails", "hunt", "pick"), ("cold", "aim", "stance")])
async def test_motion_holds_up_no_move_and_obeys_reduced_motion(browser, game, before, after, motion):
    async with staged(browser, game, 4, reduced_motion=motion) as stage:
        stage.play_to(before, round=2)
        await stage.open()
        # Whatever begins to move stays in mid-flight for the rest of the test.
        devtools = await stage.page.context.new_cdp_session(stage.page)
        await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        stage.play_until(lambda stage: stage.view.phase == after and stage.table.to_move == (stage.seat,))
        stage.send()
        await expect(stage.page.locator(f"[data-phase={after}]")).to_be_visible()
        moving = await stage.page.evaluate(MOVING)
        turn = stage.table.turn

        await MiniApp(stage.page).move(after)

        await expect(stage.page.locator("main")).not_to_have_attribute("data-turn", str(turn))
        assert (moving > 0) == (motion != "reduce")
