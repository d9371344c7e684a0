"""What surrounds the board: the top bar and the menu."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import NewVisitor, Visitor

NOTE_SOUNDS = """
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    document.documentElement.dataset.heard = "";
    start.call(this, when);
  };
"""


async def gather(visitor: NewVisitor) -> tuple[Visitor, Visitor]:
    ann, bob = await visitor("Ann"), await visitor("Bob")
    await (await ann.launch()).open_lobby("tails")
    await bob.launch(ann.table)
    await expect(ann.app.text("Players: 2 of 6")).to_be_visible()
    return ann, bob


async def test_a_reaction_reaches_another_player_and_then_goes(visitor: NewVisitor):
    ann, bob = await gather(visitor)
    await ann.app.tap("Start")
    await bob.app.reaches("playing")

    await ann.app.tap("Reactions")
    await ann.app.tap("Bravo!")

    bubble = bob.page.locator("[data-reaction=bravo]")
    await expect(bubble).to_contain_text("Ann")
    await expect(bubble).to_have_count(0)


async def test_the_host_pauses_and_resumes_for_everybody(visitor: NewVisitor):
    ann, bob = await gather(visitor)
    await ann.app.tap("Start")
    await ann.app.reaches("playing")

    await ann.app.tap("Menu")
    await ann.app.tap("Pause")
    await expect(bob.app.text("The game is paused")).to_be_visible()
    await expect(bob.app.main).to_have_attribute("data-my-turn", "false")
    await ann.app.tap("Resume the game")

    assert await bob.app.next_turn() == "guard"


async def test_only_the_host_can_close_a_lobby(visitor: NewVisitor):
    ann, bob = await gather(visitor)
    await bob.app.tap("Menu")
    await expect(bob.page.get_by_role("switch")).to_be_visible()
    await expect(bob.app.button("Close the table")).to_have_count(0)

    await ann.app.tap("Menu")
    await ann.app.tap("Close the table")
    await ann.app.tap("Yes, close it")

    await ann.app.reaches("home")
    await expect(bob.app.text("This table is closed")).to_be_visible()


async def test_a_standing_order_warns_first_and_outlasts_a_reload(visitor: NewVisitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.start("tails", "Rules")
    for name in ("Custom", "Off", "Play now"):
        await app.sheet.get_by_role("button", name=name, exact=True).click()
    while (phase := await app.next_turn()) != "hunt":
        await app.move(phase)
    order = app.button("Auto-pass")

    await order.click()
    await app.tap("Switch on")
    await expect(order).to_have_attribute("aria-pressed", "true")
    await ann.relaunch()

    await expect(order).to_have_attribute("aria-pressed", "true")
    await order.click()
    await expect(order).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("game", "rules"), [("tails", 6), ("cold", 5)])
async def test_illustrated_rules_open_from_home_and_from_the_table(
    visitor: NewVisitor, game: str, rules: int
):
    app = await (await visitor("Ann")).launch()
    await app.start(game, "Rules")
    await app.tap("How to play")
    await expect(app.sheet.locator("figure:has(svg)")).to_have_count(rules)
    await app.root.get_by_role("button", name="Close", exact=True).last.click()
    await app.sheet.get_by_role("button", name="Play now").click()
    await app.reaches("playing")

    await app.tap("Rules")

    await expect(app.sheet.locator("figure + h3")).to_have_count(rules)
    await expect(app.sheet.get_by_role("img", name="our ruling").first).to_be_visible()
    await expect(app.sheet).to_contain_text("† marks a ruling of ours")


async def test_sound_is_off_until_asked_for_and_then_remembered(visitor: NewVisitor):
    ann = await visitor("Ann")
    await ann.page.add_init_script(NOTE_SOUNDS)
    app = await ann.launch()
    await app.play_now("tails")
    await app.usable_cards.first.click()
    await app.tap("Menu")
    switch = ann.page.get_by_role("switch", name="Sound")
    await expect(switch).not_to_be_checked()
    await expect(ann.page.locator("html[data-heard]")).to_have_count(0)

    await switch.click()
    await ann.relaunch()
    await app.usable_cards.last.click()

    await expect(ann.page.locator("html")).to_have_attribute("data-heard", "")
    await app.tap("Menu")
    await expect(switch).to_be_checked()


async def test_the_focus_stays_on_the_board_when_the_phase_changes(visitor: NewVisitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.play_now("cold")

    await app.move("aim")

    assert await app.next_turn() == "stance"
    await expect(app.main.locator(":focus")).to_be_enabled()
