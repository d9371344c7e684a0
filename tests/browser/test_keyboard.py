"""Whole games with no pointer and no sight: by what is announced, and by the keys that it names."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.mini_app import PHASES
from tests.browser.stage import staged

STILL = {"reduced_motion": "reduce"}
NEEDED = {
    "guard": r"most flames.*Choose a(nother| guard)",
    "pick": r"Round \d of 9.*opening number \d\+, prize \d flames.*You have \d+ flame.*Bids first.*Pick \d",
    "hunt": r"Round \d of 9.*prize \d flames.*pass.*Key Enter: Pass",
    "aim": r"Round \d of 8.*point cards: \d+.*You have \d+ points.*aim.*Key \d: .+ · \d+ points.*Key [89]",
    "stance": r"wands are up.*Your card: \w+\. Your target: .*surrender.*Key 1: I fight",
    "sharing": r"[Tt]ake a.*Key \d: \d+ points",
}


def keys_for(heard):
    """What somebody presses who knows nothing but these lines."""
    text = "\n".join(heard)
    cards = [line[0] for line in heard if re.match(r"\d(\.|$)", line)]
    named = re.findall(r"^Key (\d): ", text, re.MULTILINE)
    if "Key Enter: Pass" in text:
        return cards[:1] or ["Enter"]
    if count := re.search(r"Pick (\d) card", text):
        return [*cards[-int(count[1]) :], "Enter"]
    if cards:
        return [cards[0], "Enter"]
    if "I fight" in text:
        return ["2" if "aims at you;" in text else "1", "Enter"]
    return [named[0], named[-1], "Enter"] if {"8", "9"} & set(named) else named[:1]


async def latest(page):
    """The paragraphs that the live region has gained, as the accessibility tree has them."""
    tree = await page.get_by_role("log").locator("> :last-child").aria_snapshot()
    return [re.sub(r'^- paragraph: "?|"$', "", line) for line in tree.splitlines()]


@pytest.mark.parametrize("game", PHASES)
async def test_a_whole_game_is_played_from_the_announcements_by_digits_and_enter(browser, game):
    async with staged(browser, game, 3, seed=2, size=(320, 568), **STILL) as stage:
        page, phases = stage.page, set()
        stage.start()
        await stage.open()
        await expect(page.locator("[data-prompt]")).to_be_focused()
        stage.keeps_up = True
        while stage.table.status == "playing":
            phase, moved = stage.view.phase, len(stage.sent("move"))
            heard = await latest(page)
            assert re.search(NEEDED[phase], " ".join(heard)), heard
            phases.add(phase)

            turn = stage.table.turn
            for key in keys_for(heard):
                await page.keyboard.press(key)

            await page.locator(f"main:not([data-turn='{turn}']), [data-phase=over]").first.wait_for()
            assert len(stage.sent("move")) == moved + 1

        assert phases == set(PHASES[game])
        await expect(page.get_by_role("log")).to_contain_text("The game is over")


async def test_arrows_walk_the_choices_and_enter_takes_one(browser):
    async with staged(browser, "cold", 3, **STILL) as stage:
        page = stage.page
        stage.play_to("stance")
        await stage.open()

        for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter"):
            await page.keyboard.press(key)

        await expect(page.locator("main")).to_have_attribute("data-my-turn", "false")
        assert [request["move"] for request in stage.sent("move")] == [{"type": "surrender"}]
