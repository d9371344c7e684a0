"""Invitations, and launches that cannot lead to a game."""

import re

from msgspec.structs import replace
from playwright.async_api import expect

from playground import Playground
from playground.model import User
from playground.playground import DEFAULT_TOKEN
from tests.browser.conftest import NewVisitor, Visitor
from tests.browser.mini_app import MiniApp
from tests.browser.stage import staged
from tests.support.app import running_app
from tests.support.sockets import play_out
from webapp.messages import CLOSE_FORBIDDEN


async def open_lobby(host: Visitor, game: str = "tails") -> str:
    app = await host.launch()
    await app.open_lobby(game)
    return host.table


async def test_an_invitation_seats_you_at_once_but_not_after_you_stood_up(visitor: NewVisitor):
    ann, bob = await visitor("Ann"), await visitor("<i>Bob</i>")
    await bob.launch(await open_lobby(ann))
    await expect(ann.app.text("<i>Bob</i>")).to_be_visible()

    await bob.app.tap("Leave")
    await expect(ann.app.text("Players: 1 of 6")).to_be_visible()
    await bob.relaunch()

    await expect(bob.app.button("Join")).to_be_visible()
    await ann.app.tap("Add a computer")
    await expect(bob.app.text("Players: 2 of 6")).to_be_visible()
    await expect(bob.app.text("<i>Bob</i>")).to_be_hidden()


async def test_an_invitation_to_a_running_game_offers_to_watch(visitor: NewVisitor):
    ann, bob = await visitor("Ann"), await visitor("Bob")
    await (await ann.launch()).play_now("tails")

    app = await bob.launch(ann.table)
    await expect(app.button("New table")).to_be_visible()
    await app.tap("Watch")

    await expect(app.text("Waiting for")).to_contain_text("Ann")
    await expect(app.main.locator("[data-card]")).to_have_count(0)


async def test_day_old_launch_data_leads_to_the_tables_board_in_the_chat(visitor: NewVisitor):
    ann = await visitor("Ann")
    table = await open_lobby(ann)
    app = await ann.launch(table, hours_ago=23)
    await app.reaches("lobby")
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))

    await ann.launch(table, hours_ago=25)

    link = ann.page.get_by_role("link", name="Open this table in the chat")
    await expect(link).to_have_attribute("href", re.compile(rf"\?start={table}$"))
    assert sockets == []


async def test_outside_telegram_the_app_links_to_the_bot(visitor: NewVisitor):
    ann = await visitor("Ann")
    await ann.page.goto(ann.server_url)

    await expect(ann.app.text("This game lives in Telegram")).to_be_visible()
    await expect(ann.page.get_by_role("link", name="Open the bot")).to_be_visible()


async def test_an_unknown_table_says_so(visitor: NewVisitor):
    app = await (await visitor("Ann")).launch("nosuchtable")

    await expect(app.text("There is no such table")).to_be_visible()
    await app.tap("Home")
    await app.reaches("home")


async def test_a_chosen_language_outlasts_the_launch(visitor: NewVisitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.tap("Profile")
    await app.tap("English")
    async with ann.page.expect_response(lambda response: "language" in (response.request.post_data or "")):
        await app.tap("Українська")
    await expect(app.button("Ваші дані")).to_be_visible()

    await ann.launch()

    await expect(app.text("Жар і лід")).to_be_visible()


async def test_strangers_who_look_for_players_meet_at_one_table_until_one_goes_back(visitor: NewVisitor):
    ann, bob = await visitor("Ann"), await visitor("Bob")
    await bob.launch()
    await bob.app.reaches("home")
    await (await ann.launch()).find_players("cold")
    await expect(ann.page.get_by_role("timer")).to_be_visible()

    await bob.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await bob.app.open_lobby("cold", "1 waiting")

    await expect(ann.app.text("Bob")).to_be_visible()
    assert bob.table == ann.table
    await expect(ann.app.text("Players: 2 of 4")).to_be_visible()

    await bob.app.tap("Back")

    await expect(ann.app.text("Players: 1 of 4")).to_be_visible()
    await ann.app.tap("Leave")
    await ann.app.reaches("home")


async def test_a_search_that_the_server_has_ended_is_offered_again_and_going_back_leaves_the_queue(browser):
    async with staged(browser, "cold", 2, reduced_motion="reduce") as stage:
        app = MiniApp(stage.page)
        stage.forge = lambda snapshot: replace(snapshot, starts_at=snapshot.now + 15_000)
        await stage.open(home=True)
        await app.find_players("cold")

        await stage.hang_up(CLOSE_FORBIDDEN)
        await expect(app.text("The search has stopped")).to_be_visible()
        await app.tap("Find players")
        await app.reaches("lobby")
        async with stage.page.expect_request("**/api/me?refresh"):
            await app.tap("Back")

        assert len(stage.sent("leave")) == 1


async def test_a_chosen_level_reaches_every_computer_and_a_removed_guest_is_told(visitor: NewVisitor):
    ann, bob = await visitor("Ann"), await visitor("Bob")
    app = await ann.launch()
    await app.start("cold", "Other rivals")
    await app.tap("Hard")
    await app.close_sheet()
    await app.open_lobby("cold")
    await bob.launch(ann.table)
    await expect(app.text("Bob")).to_be_visible()
    computer = app.main.get_by_role("listitem").filter(has=ann.page.get_by_role("img", name="computer"))

    await app.tap("Add a computer")
    await expect(computer).to_contain_text("Hard")
    await app.tap("Options")
    await app.tap("Easy")
    await app.close_sheet()
    await expect(computer).to_contain_text("Easy")
    await app.tap("Remove Bob")

    await expect(bob.app.text("The host has removed you")).to_be_visible()
    await expect(bob.app.button("New table")).to_be_visible()

    await app.tap("Let Bob back")
    await expect(app.button("Let Bob back")).to_be_hidden()
    await expect(bob.app.text("The host has removed you")).to_be_hidden()


async def test_a_rematch_that_has_started_is_open_to_a_late_player_and_a_watcher_to_watch(visitor, site):
    ann, bob, cid = User(11, "Ann"), await visitor("Bob"), await visitor("Cid")
    clients = await site.seat([ann, bob.user], "tails")
    await play_out(clients)
    host = clients[0]
    await host.do("rematch")
    await host.until(lambda table: table["next"])
    rematch = await site.connect(ann, host.table["next"])
    await rematch.do("start", fill_to=2)
    await bob.launch(host.code)
    await (await cid.launch(host.code)).tap("See the result")

    for late in (bob, cid):
        await late.app.tap("Join the rematch")
        await expect(late.app.text("This game has already begun")).to_be_visible()
        await late.app.tap("Watch")
        await late.app.reaches("playing")


async def test_a_server_under_a_path_is_played_on_with_no_request_outside_that_path(visitor, redis_url):
    async with running_app(redis_url, tg=Playground(DEFAULT_TOKEN), path="/games") as server:
        ann, asked = await visitor("Ann"), []
        ann.page.on("request", lambda request: asked.append(request.url))
        ann.page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
        ann.server_url = server.address
        ann.launch_address = ann.address().replace("/games/", "/games")
        await ann.relaunch()

        await ann.app.play_now("cold")
        await ann.app.move(await ann.app.next_turn())

        assert any(url.endswith("/ws") for url in asked)
        assert [url for url in asked if not url.startswith(server.address)] == []
