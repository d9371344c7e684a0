"""A game with no pointer, as a keyboard or a screen reader plays it."""

import pytest
from playwright.async_api import Locator, expect

from tests.browser.mini_app import GAME_NAMES

MOST_TABS = 45


async def tab_to_and_press(control):
    for _ in range(MOST_TABS):
        if await control.evaluate("control => control === document.activeElement"):
            return await control.page.keyboard.press("Enter")
        await control.page.keyboard.press("Shift+Tab")
    raise AssertionError(f"The keyboard does not reach {control}")


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_every_kind_of_move_is_made_by_keyboard_and_announced(visitor, site, game, monkeypatch):
    monkeypatch.setattr(Locator, "click", tab_to_and_press)
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.play_now(game)

    async def check_and_move(phase):
        await expect(app.main.get_by_role("status").last).not_to_be_empty()
        assert "- button\n" not in await app.main.aria_snapshot() + "\n", f"a button has no name in {phase}"
        await app.move(phase)

    await app.play_each_phase(game, check_and_move)
    await app.watch_to_the_end(await site.connect(ann.user, ann.table))

    assert len(await app.scores()) == 4
