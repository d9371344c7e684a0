"""From `/play` in the playground's group, through two phones, to the result in the chat."""

import asyncio
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import Browser, expect

from tests.browser.mini_app import GAME_NAMES, MiniApp
from tests.playground.page import Phone, PlaygroundPage, visit
from tests.support.app import Site
from tests.support.process import Process
from tests.support.sockets import Client


async def open_table_as(playground: PlaygroundPage, account: str, label: str = "Open table") -> MiniApp:
    await playground.switch_to(account)
    await playground.messages.get_by_text(label).last.click()
    app = MiniApp(playground.phone(account).app)
    await app.reaches("lobby")
    return app


async def socket_of(phone: Phone, site: Site) -> Client:
    """For the same person at the same table."""
    address = urlsplit(await phone.shell.locator("iframe").get_attribute("src"))
    [init_data] = parse_qs(address.fragment)["tgWebAppData"]
    return await site.connect(None, parse_qs(init_data)["start_param"][0], init_data)


async def play_in_turns(game: str, site: Site, *phones: Phone) -> None:
    """The phones share one page and so one pointer, which only one of them can use at a time."""
    pointer = asyncio.Lock()

    async def play(phone: Phone) -> None:
        app = MiniApp(phone.app)

        async def move(phase: str) -> None:
            async with pointer:
                await app.move(phase)

        await app.play_each_phase(game, move)
        await app.watch_to_the_end(await socket_of(phone, site))

    await asyncio.gather(*map(play, phones))


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_two_people_and_a_computer_play_a_game(browser: Browser, app_url: str, site: Site, game: str):
    async with visit(browser, f"{app_url}/playground/") as playground:
        # A tap waits for its card to come to rest, which makes a whole game slow.
        await playground.page.emulate_media(reduced_motion="reduce")
        await playground.switch_to("Ann")
        await playground.say("/play")
        await playground.messages.last.get_by_role("button", name=GAME_NAMES[game]).click()
        await expect(playground.message(f"{GAME_NAMES[game]} · 1/6")).to_be_visible()
        ann = await open_table_as(playground, "Ann")
        await playground.phone("Ann").press("Cancel")  # "Allow this bot to message you?"
        ben = await open_table_as(playground, "Ben")
        await playground.phone("Ben").press("Cancel")
        await expect(ann.text("Players: 2 of 6")).to_be_visible()
        await ann.tap("Add a computer")
        await expect(ben.text("Players: 3 of 6")).to_be_visible()
        await ann.tap("Start")

        await play_in_turns(game, site, playground.phone("Ann"), playground.phone("Ben"))

        scores = await ann.scores()
        assert await ben.scores() == scores
        result = playground.message(f"{GAME_NAMES[game]}: game over")
        for name, score in scores.items():
            await expect(result).to_contain_text(re.compile(rf"{name}\D*{score}(?!\d)"))
        swipes = await playground.phone("Ben").posted("web_app_setup_swipe_behavior")
        assert {"allow_vertical_swipe": False} in swipes

        await ann.tap("Rematch")
        await ann.reaches("lobby")
        await expect(ben.button("Join the rematch")).to_be_visible()
        await playground.switch_to("Ann")
        await playground.say("/stop")  # frees the group for its next table
        await expect(ann.text("This table is closed")).to_be_visible()
        assert playground.errors == []


async def test_a_shared_invitation_seats_a_friend_and_asks_to_write_to_them(browser: Browser, tmp_path):
    # On the shared server Ann may have played already, and then her home offers those people instead.
    async with (
        Process(None, tmp_path) as server,
        visit(browser, f"{server.address}/playground/") as playground,
    ):
        ann = MiniApp((await playground.open_mini_app("Ann")).app)
        await ann.open_lobby("cold")
        await playground.phone("Ann").press("Allow")
        await ann.tap("QR code")
        await expect(ann.sheet.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
        await playground.phone("Ann").press("Back")
        await ann.tap("Invite friends")
        await playground.choose_chat("Friends")

        await open_table_as(playground, "Макс", "Go to the table")
        async with playground.page.expect_request(lambda request: "may_write" in (request.post_data or "")):
            await playground.phone("Макс").press("Allow")

        await expect(ann.text("Макс")).to_be_visible()
