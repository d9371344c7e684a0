"""What the boards and the result show of the stakes."""

from playwright.async_api import expect

from engine.cold.moves import Aim, Fight
from engine.tails.events import RoundWon
from tests.browser.mini_app import MiniApp
from tests.browser.stage import CLUB, staged

STILL = {"reduced_motion": "reduce"}


def last_win(stage):
    return next((event for event in reversed(stage.table.events) if isinstance(event, RoundWon)), None)


async def test_a_joker_that_steals_as_a_number_guards_as_it_and_its_victim_is_marked(browser):
    async with staged(browser, "tails", 4, options=CLUB, seed=1, **STILL) as stage:
        stage.play_until(lambda stage: (won := last_win(stage)) and won.stands_for and won.thefts)
        won, page = last_win(stage), stage.page
        assert stage.table.status == "playing"
        await stage.open()

        bonfire = page.locator(f"[data-spot=pile-{won.seat}-0]")
        await expect(bonfire.locator("b")).to_have_text(str(won.stands_for))
        for theft in won.thefts:
            await expect(page.locator(f"[data-spot=swing-{theft.victim}]")).to_have_text(
                f"\u2212{theft.flames}"
            )
        await page.locator(f"[data-seat='{won.seat}']").click()
        await expect(page.get_by_role("dialog")).to_contain_text(f"guard Joker as {won.stands_for}")


async def test_a_great_bonfire_dwarfs_a_small_one_and_its_owner_wears_the_crown(browser):
    async with staged(browser, "tails", 4, options={"joker": "own"}, **STILL) as stage:
        stage.play_until(lambda stage: max(player.flames for player in stage.view.players) >= 15)
        await stage.open()
        flames, areas = [player.flames for player in stage.view.players], {}
        for seat, player in enumerate(stage.view.players):
            for pile in player.piles:
                box = await stage.page.locator(f"[data-spot=pile-{seat}-{pile.guard}] .fire").bounding_box()
                areas[pile.flames] = box["width"] * box["height"]

        assert areas[max(areas)] > 4 * areas[1]
        crowned = stage.page.get_by_role("button", name="In the lead").filter(
            has=stage.page.locator("[data-spot=crown]")
        )
        await expect(crowned).to_have_attribute("data-seat", str(flames.index(max(flames))))


async def test_the_steward_calls_the_start_and_counts_and_the_row_keeps_its_size(browser):
    async with staged(browser, "cold", 4, **STILL) as stage:
        page = stage.page
        await page.clock.install()
        stage.start()
        await stage.open()
        call, card = page.locator("[data-steward-call]"), page.locator("[data-spot^=gift]").first
        await expect(call).to_contain_text("The Cold Games are open!")
        before = await card.bounding_box()

        stage.play_to("stance")
        stage.send()
        await expect(call).to_contain_text("One,two,three!")
        await page.clock.run_for(2000)

        await expect(call).to_have_count(0)
        assert (await card.bounding_box())["width"] == before["width"]


async def test_the_result_adds_up_round_by_round_and_leads_to_the_best_moment(browser):
    async with staged(browser, "tails", 4, seed=1, **STILL) as stage:
        page, app = stage.page, MiniApp(stage.page)
        stage.play_to("over")
        replay = stage.replay
        await stage.open()
        await expect(page.locator("[data-rounds] tbody tr")).to_have_count(4)
        for player, score in zip(replay.end.players, replay.end.result.scores, strict=True):
            cells = await page.get_by_role("row", name=player.name).get_by_role("cell").all_inner_texts()
            assert len(cells) == 9
            assert 1 + sum(int(cell.strip().replace("\u2212", "-") or 0) for cell in cells) == score

        await expect(app.main).to_contain_text(replay.best_moment.text)
        await app.tap("Replay")
        await page.locator("[data-caption]").wait_for()
        await app.tap("Best moment")

        await expect(page.locator("[data-caption]")).to_contain_text(replay.best_moment.text)
        await expect(page.get_by_role("heading", level=1)).to_contain_text("Rulebook")


async def test_a_player_who_is_frozen_out_skips_to_the_podium_and_is_told_why(browser):
    async with staged(browser, "cold", 1, **STILL) as stage:
        app = MiniApp(stage.page)
        stage.start(fill_to=6)
        while not stage.view.players[stage.seat].out:
            stage.step([Aim("attack", stage.seat), Fight()])
        await stage.open()

        await app.tap("Skip to the result")

        await app.reaches("over")
        await expect(app.text("Three freeze cards put you out")).to_be_visible()
