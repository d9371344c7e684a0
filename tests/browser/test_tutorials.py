"""The tutorials, played by tapping only what they point at."""

import pytest
from playwright.async_api import expect

from tests.browser.conftest import NewVisitor, Visitor
from tests.browser.mini_app import GAME_NAMES, MiniApp

LEARN = "Learn in 2 minutes"
LONGEST_PAUSE_MS = 4000


async def begin(learner: Visitor, game: str, rule_set: str = "Rulebook") -> MiniApp:
    await learner.page.clock.install()
    app = await learner.launch()
    await app.start(game, "Rules")
    await app.sheet.locator(f"[data-rule-set={rule_set.lower()}]").click()
    await app.close_sheet()
    await app.start(game, LEARN)
    await app.reaches("tutorial")
    return app


async def take_step(learner: Visitor) -> bool:
    """Says whether the step asked for a move."""
    app = learner.app
    step = await app.main.get_attribute("data-step")
    at_this_step = learner.page.locator(f"main[data-step='{step}']:not(:has(dialog))")
    lesson, task = at_this_step.locator("[data-lesson]"), at_this_step.locator("[data-task]")
    has_task = await task.count() > 0
    if await lesson.count():
        await lesson.click()
    elif not has_task:
        await learner.page.clock.fast_forward(LONGEST_PAUSE_MS)
    while has_task and await at_this_step.count():
        await at_this_step.locator("[data-suggested]:not([aria-pressed=true])").first.click()
    await expect(at_this_step).to_have_count(0)
    return has_task


@pytest.mark.parametrize("rule_set", ["Rulebook", "Club"])
@pytest.mark.parametrize("game", GAME_NAMES)
async def test_a_tutorial_leads_to_a_game_under_its_rules_and_is_not_pressed_again(visitor, game, rule_set):
    ann = await visitor("Ann", size=(320, 568))
    app = await begin(ann, game, rule_set)
    await app.is_under(rule_set)

    moves = 0
    async with ann.page.expect_response(lambda response: "learned" in (response.request.post_data or "")):
        while not await app.sheet.count():
            moves += await take_step(ann)
    await app.sheet.get_by_role("button", name="Play now").click()

    assert moves >= 4
    await app.reaches("playing")
    await app.is_under(rule_set)
    await app.tap("Back")
    await app.start(game, "Rules")
    await expect(app.sheet.get_by_role("button", name="Tutorial")).to_be_visible()
    await expect(app.text("New to this game?")).to_have_count(0)


async def test_another_move_is_refused_with_the_task_and_the_right_one_works_after_a_reload(
    visitor: NewVisitor,
):
    ann = await visitor("Ann")
    app = await begin(ann, "tails")
    task = app.main.locator("[data-task]")
    while not await task.count():
        await take_step(ann)
    asked = await task.inner_text()

    await app.usable_cards.and_(app.main.locator(":not([data-suggested])")).last.click()
    await app.tap("Confirm")

    await expect(app.toast).to_contain_text(asked)
    toast, board = await app.toast.bounding_box(), await app.main.locator("[data-table]").bounding_box()
    assert board["y"] + 100 < toast["y"] < board["y"] + board["height"], "clear of a lesson at either end"
    await ann.relaunch()
    await expect(task).to_have_text(asked)
    assert await take_step(ann)


async def test_a_skipped_tutorial_stays_on_offer(visitor: NewVisitor):
    ann = await visitor("Ann")
    app = await begin(ann, "cold")

    await app.tap("Skip")

    await expect(ann.page.locator("[data-game=cold]").get_by_text("New to this game?")).to_be_visible()


async def test_a_tutorial_follows_the_table_that_it_was_opened_from_and_leads_back_to_it(visitor, site):
    ann = await visitor("Ann")
    table = await site.new_table(ann.user, "cold", rule_set="club")
    app = await ann.launch(table)

    await app.tap("Rules")
    await app.tap(LEARN)
    await app.reaches("tutorial")
    await app.is_under("Club")
    await app.tap("Skip")

    await app.reaches("lobby")
