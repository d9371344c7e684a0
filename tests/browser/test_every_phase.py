"""Every phase of both games, for everyone: it fits the smallest phone, and axe-core finds nothing serious."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from engine.table.commands import AddComputer
from tests.browser.mini_app import PHASES, MiniApp
from tests.browser.stage import CLUB, LONG_NAMES, staged

MISFITS = Path(__file__).with_name("misfits.js").read_text().partition("export default")[2].strip(";\n")
AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`))"""
SETTLED = """async () => {
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""
MOVING = "document.getAnimations().filter((each) => each.effect.getComputedTiming().duration > 1).length"
CUT = "names => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"
SMALLEST = {"size": (320, 568), "language": "uk", "names": LONG_NAMES, "reduced_motion": "reduce"}


async def show(stage):
    stage.send()
    await expect(stage.page.locator("main")).to_have_attribute("data-turn", str(stage.table.turn))
    await stage.page.evaluate(SETTLED)


async def serious_faults(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE)
    await page.evaluate(SETTLED)
    return await page.evaluate(SERIOUS)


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


@pytest.mark.parametrize("game", PHASES)
async def test_on_its_side_a_phone_shows_the_prompt_and_the_hand_beside_the_table(browser, game):
    async with staged(browser, game, 6, seed=1, **SMALLEST | {"size": (667, 375)}) as stage:
        stage.start()
        await stage.open()
        for phase in PHASES[game]:
            stage.play_to(phase)
            await show(stage)

            assert await stage.page.locator("main").evaluate(MISFITS) == []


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
            "<b style='position: fixed; top: 200px'>over</b><i style='position: fixed; top: 200px'>under</i>"
        )

        faults = await page.locator("main").evaluate(MISFITS)

    assert faults == ["scrolls: HTML", "small: tiny", "cut off: Unfinished", "overlap: over / under"]


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
@pytest.mark.parametrize("game", PHASES)
async def test_axe_finds_nothing_serious_from_home_to_the_podium(browser, game, dark):
    async with staged(browser, game, 4, seed=2, reduced_motion="reduce") as stage:
        found = {}
        await stage.open(dark=dark, home=True)
        found["home"] = await serious_faults(stage.page)
        await stage.open(dark=dark)
        found["lobby"] = await serious_faults(stage.page)
        for phase in PHASES[game]:
            stage.play_to(phase)
            assert stage.view.phase == phase
            await show(stage)
            found[phase] = await serious_faults(stage.page)
        for sheet in ("Rules", "Menu"):
            await stage.page.get_by_role("button", name=sheet).click()
            await expect(stage.page.get_by_role("dialog")).to_be_visible()
            found[sheet] = await serious_faults(stage.page)
            await stage.page.keyboard.press("Escape")
        stage.play_to("over")
        await stage.open(dark=dark)
        await expect(stage.page.get_by_role("button", name="Rematch", exact=True)).to_be_visible()
        found["over"] = await serious_faults(stage.page)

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
