"""What goes wrong is said, with a way on, and what was chosen or has happened stays in sight."""

import json
import re

from msgspec.structs import replace
from playwright.async_api import expect

from engine.table.commands import Leave, Stop
from engine.table.placing import placings
from infra.table_store.series import Series
from tests.browser.mini_app import MiniApp
from tests.browser.stage import NAMES, staged
from tests.browser.test_every_phase import show
from webapp.messages import KeptSeats

STILL = {"reduced_motion": "reduce"}
CLIENT = """window.posted = [];
  window.TelegramWebviewProxy = { postEvent: (name) => posted.push(name) };"""


async def times_posted(page, name):
    return (await page.evaluate("posted")).count(name)


async def client_says(page, name, **data):
    await page.evaluate(f"Telegram.WebView.receiveEvent({name!r}, {json.dumps(data)})")


async def test_a_player_is_told_what_another_missed_turn_and_what_leaving_would_cost(browser):
    async with staged(browser, "tails", 3, **STILL) as stage:
        stage.start()
        players = [replace(player, missed=1) for player in stage.table.players]
        stage.table = replace(stage.table, players=tuple(players))
        await stage.open()
        app = MiniApp(stage.page)

        await expect(app.main.locator("[data-prompt]")).to_contain_text("a computer takes your seat")
        await app.tap("Menu")
        await app.tap("Leave the game")
        await expect(app.sheet).to_contain_text("more than half of your moves")


async def test_a_move_made_offline_is_not_shown_as_made_and_one_lost_in_a_failover_is_offered_again(browser):
    async with staged(browser, "tails", 3, **STILL) as stage:
        stage.start()
        await stage.open()
        app, before = MiniApp(stage.page), stage.table
        stage.silent = True
        await stage.page.evaluate("dispatchEvent(new Event('offline'))")

        await app.move("guard")

        await expect(app.main.locator("[data-prompt]")).to_contain_text("Your move is not made yet")
        await expect(app.text("Your choice is made")).to_have_count(0)
        await expect(stage.page.locator(".reconnecting")).to_have_count(0)
        stage.silent = False
        await stage.page.evaluate("dispatchEvent(new Event('offline'))")
        await expect(app.text("Your choice is made")).to_be_visible()
        await expect(app.main.locator("[data-prompt]")).to_contain_text("Waiting for")

        stage.table = before
        await stage.hang_up()

        await expect(app.main).to_have_attribute("data-my-turn", "true")


async def test_a_host_is_asked_once_to_let_the_bot_write_and_hears_of_a_failed_share_and_kept_seats(browser):
    async with staged(browser, "tails", 1, **STILL) as stage:
        app, page = MiniApp(stage.page), stage.page
        await page.add_init_script(CLIENT)
        offer = app.button("Let the bot call me")
        await stage.open(may_write=False)
        await expect(offer).to_be_visible()
        assert await times_posted(page, "web_app_request_write_access") == 1

        await stage.open(may_write=False)
        await offer.click()
        assert await times_posted(page, "web_app_request_write_access") == 1
        async with page.expect_request(lambda request: "may_write" in (request.post_data or "")):
            await client_says(page, "write_access_requested", status="allowed")
        await expect(offer).to_be_hidden()

        await page.route("**/share", lambda route: route.fulfill(json={"message_id": "1"}))
        await app.tap("Invite friends")
        await page.wait_for_function("posted.includes('web_app_send_prepared_message')")
        await client_says(page, "prepared_message_failed", error="MESSAGE_SEND_FAILED")
        await expect(app.toast).to_contain_text("The message was not sent")

        stage.forge = lambda snapshot: replace(snapshot, kept_seats=KeptSeats(2, snapshot.now + 60_000))
        stage.send()
        await expect(app.text("Seats kept for the last game’s players: 2")).to_be_visible()


async def test_whichever_request_finds_the_sign_in_lapsed_the_app_says_to_open_it_again(browser):
    async with staged(browser, "tails", 1, **STILL) as stage:
        app, page = MiniApp(stage.page), stage.page
        await page.add_init_script(CLIENT)
        stage.profile = {"learned": []}
        await stage.open(home=True)
        await page.route("**/tutorials/*", lambda route: route.fulfill(status=401, json={"code": "expired"}))

        await app.start("tails", "Learn in 2 minutes")

        await expect(app.text("Please open the app again")).to_be_visible()
        await app.tap("Close the app")
        assert await times_posted(page, "web_app_close") == 1


async def test_a_standing_order_and_a_vote_are_taken_back_and_a_long_log_keeps_its_start(browser):
    async with staged(browser, "cold", 6, **STILL) as stage:
        app = MiniApp(stage.page)
        stage.forge = lambda snapshot: replace(snapshot, standing_order=True)
        stage.start()
        stage.do(0, Stop())
        await stage.open()
        await expect(app.main.locator("header")).to_contain_text(re.compile(r"auto\s*1 of 4 to stop"))

        await app.tap("Menu")
        await app.sheet.get_by_role("switch", name="Always take the highest", checked=True).click()
        await app.tap("Take my vote back")
        await expect(app.sheet).to_have_count(0)

        assert [request["on"] for request in stage.sent("standing_order")] == [False]
        assert [request["withdraw"] for request in stage.sent("stop")] == [True]

        stage.play_to("over")
        stage.forge = lambda snapshot: replace(snapshot, events=snapshot.events * 2)
        await show(stage)
        await app.tap("What has happened")
        lines = app.sheet.get_by_role("listitem")
        await expect(lines.filter(has_text=re.compile(r"\b[Rr]ound 1\b"))).to_have_count(2)
        assert await lines.count() > 100


async def test_the_result_is_the_servers_and_a_leaver_whose_seat_won_is_last(browser):
    async with staged(browser, "tails", 3, **STILL) as stage:
        app = MiniApp(stage.page)
        stage.follow(Series("first", games=2, wins={"gone": 2}))
        stage.start()
        stage.do(0, Leave())
        stage.play_to("over")
        stage.forge = lambda end: replace(end, result=replace(end.result, winners=(stage.seat,)))
        await stage.open()
        (winner,) = [seat for seat, placing in enumerate(placings(stage.table)) if placing.won]
        name = NAMES[stage.table.players[winner].member]

        await expect(app.main.locator("h2")).to_have_text(re.compile(rf"{name}. wins"))
        await expect(app.main.locator("[data-place='3']")).to_contain_text(re.compile(r"Olya.*Left the game"))
        await expect(app.main.locator("[data-rounds] tbody tr").last).to_contain_text("Olya")
        await expect(app.main.locator("[data-series]")).to_contain_text(re.compile(r"Others\s*2"))
