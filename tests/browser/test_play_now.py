"""Games against computers."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import NewVisitor
from tests.browser.mini_app import GAME_NAMES, PATIENCE_MS


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_an_old_client_on_the_smallest_phone_plays_six_seats_to_the_end(visitor, site, game):
    olia = await visitor("Олександра-Вікторія Довгопрізвищенко", "uk", (320, 568))
    app = await olia.launch(version="6.0")
    await app.start(game, "Інші суперники")
    await app.sheet.get_by_role("button", name="6", exact=True).click()
    await app.tap("Грати проти комп’ютера")

    await app.play_each_phase(game)
    await app.watch_to_the_end(await site.connect(olia.user, olia.table))

    assert len(await app.scores()) == 6
    await expect(app.main.get_by_role("img", name="комп’ютер")).to_have_count(5)


async def test_a_card_that_cannot_be_played_says_why(visitor: NewVisitor):
    app = await (await visitor("Ann")).launch()
    await app.play_now("tails")

    await app.main.locator("[data-card='0']").click(force=True)

    await expect(app.toast).to_have_text("The joker cannot guard your first bonfire.")
    await expect(app.button("Confirm")).to_be_disabled()


async def test_a_player_who_left_can_take_the_seat_back(visitor: NewVisitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.play_now("cold")
    table = ann.table
    await app.tap("Menu")
    await app.tap("Leave the game")
    await expect(app.sheet).to_contain_text("the game pauses")
    await app.sheet.get_by_role("button", name="Leave", exact=True).click()
    await app.reaches("home")

    await ann.launch(table)
    await expect(app.text("Paused until a player comes back")).to_be_visible()
    await app.tap("Take your seat back")

    await expect(app.text("Tap a rival to aim")).to_be_visible()


async def test_the_last_round_is_seen_before_the_podium_but_not_after_a_reload(visitor: NewVisitor):
    ann = await visitor("Ann")
    await ann.page.emulate_media(reduced_motion="reduce")
    app = await ann.launch()
    await app.play_now("cold")
    last_look = app.button("See the result")
    my_turn = ann.page.locator("main[data-my-turn=true] [data-phase]")
    while phase := await my_turn.or_(last_look).evaluate("found => found.dataset.phase", timeout=PATIENCE_MS):
        await app.move(phase)

    assert await app.main.locator("[data-phase]").is_visible()
    await last_look.click()
    await expect(app.button("Share")).to_be_visible()
    await ann.relaunch()

    await app.main.and_(ann.page.locator("[data-screen]")).wait_for()
    assert await app.main.get_attribute("data-screen") == "over"


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_following_a_hint_makes_a_move(visitor: NewVisitor, game: str):
    app = await (await visitor("Ann")).launch()
    await app.play_now(game)
    turn = await app.main.get_attribute("data-turn")
    marked = app.main.locator("[data-suggested]")

    await app.tap("Hint")

    await expect(marked.first).to_be_focused()
    for _ in range({"tails": 2, "cold": 3}[game]):
        await marked.first.click()
    await expect(app.main).not_to_have_attribute("data-turn", str(turn))
    await expect(marked).to_have_count(0)
