"""Invitations, and launches that cannot lead to a game."""

import re

from playwright.async_api import expect

from playground import Playground
from playground.playground import DEFAULT_TOKEN
from tests.browser.conftest import NewVisitor, Visitor
from tests.support.app import running_app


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
    await app.tap("English")
    async with ann.page.expect_response(lambda response: "language" in (response.request.post_data or "")):
        await app.tap("Українська")

    await ann.launch()

    await expect(app.text("Жар і лід")).to_be_visible()


async def test_strangers_who_look_for_players_meet_at_one_table(visitor: NewVisitor):
    ann, bob = await visitor("Ann"), await visitor("Bob")
    await bob.launch()
    await bob.app.reaches("home")
    await (await ann.launch()).open_lobby("cold", "Find players")
    await expect(ann.page.get_by_role("timer")).to_be_visible()

    await bob.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await bob.app.open_lobby("cold", "1 waiting")

    await expect(ann.app.text("Bob")).to_be_visible()
    assert bob.table == ann.table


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
