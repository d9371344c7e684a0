"""Set phrases, and the two things that are suggested once."""

import pytest
from playwright.async_api import expect

from infra.clock import now_ms
from playground.model import User
from tests.browser.mini_app import MiniApp
from tests.browser.stage import staged

HOUR = 3_600_000
AS_A_CLIENT = """window.posted = [];
window.TelegramWebviewProxy = { postEvent(type, data) {
  posted.push(type + data);
  if (type !== "web_app_check_home_screen") return;
  Telegram.WebView.receiveEvent("home_screen_checked", { status: "missed" });
} };"""


async def test_a_phrase_is_read_in_ones_own_language_until_it_is_muted(visitor, site):
    olya = await visitor("Оля", "uk")
    _, bob, eve = await site.seat([olya.user, User(31, "Bob"), User(32, "Eve")], "cold")
    app = await olya.launch(bob.code)
    await app.reaches("playing")

    await bob.do("say", phrase="truce")
    await expect(olya.page.locator("[data-said=truce]")).to_contain_text("Bob:Мир?")

    await app.tap("Реакції")
    await olya.page.get_by_role("switch").click()
    await expect(olya.page.get_by_role("switch")).not_to_be_checked()
    await olya.relaunch()
    await app.tap("Реакції")
    await eve.do("say", phrase="leader")
    await app.tap("блефую")

    await expect(olya.page.locator("[data-said=no-bluff]")).to_be_visible()
    assert await olya.page.locator("[data-said=leader]").count() == 0


@pytest.mark.parametrize(
    ("name", "screen", "asked_of_telegram"),
    [("group", "over", "startgroup=play"), ("home_screen", "home", "web_app_add_to_home_screen")],
)
async def test_a_suggestion_is_made_once(browser, name, screen, asked_of_telegram):
    async with staged(browser, "cold", 3, reduced_motion="reduce") as stage:
        page, offer = stage.page, stage.page.locator(f"[data-offer={name}]")
        await page.add_init_script(AS_A_CLIENT)
        stage.profile = {
            "group_link": "https://t.me/a_bot?startgroup=play",
            "last_played": now_ms() - HOUR,
            "has_main_app": True,
        }
        stage.play_to("over")

        async with page.expect_request(lambda request: request.post_data == f'{{"offered":"{name}"}}'):
            await stage.open(home=screen == "home")
        await offer.click()

        assert asked_of_telegram in await page.evaluate("posted.join()")
        stage.profile["offered"] = [name]
        await stage.open(home=screen == "home")
        await expect(MiniApp(page).button("Rematch" if screen == "over" else "Play now")).to_be_visible()
        assert "web_app_check_home_screen" not in await page.evaluate("posted.join()")
        assert await offer.count() == 0
