"""Broken sockets, reloads and wrong clocks."""

import asyncio
import json
import re
import time

import pytest
from playwright.async_api import WebSocketRoute, expect

from tests.browser.conftest import NewVisitor

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Wire:
    """Stands between the page and the server, so that a test can lose frames or cut the socket."""

    def __init__(self) -> None:
        self.down = False
        self.losing = False
        self.reactions_sent = 0
        self.move_ids: list[str] = []
        self.move_sent = asyncio.Event()

    async def connect(self, socket: WebSocketRoute) -> None:
        if self.down:
            await socket.close(code=1013)
            return
        self.socket = socket
        server = socket.connect_to_server()

        def forward(frame: str | bytes) -> None:
            if (message := json.loads(frame))["type"] == "move":
                self.move_ids.append(message["id"])
                self.move_sent.set()
            self.reactions_sent += message["type"] == "react"
            if not self.losing:
                server.send(frame)

        socket.on_message(forward)

    async def cut(self) -> None:
        self.down = True
        await self.socket.close(code=1001)

    def mend(self) -> None:
        self.down = self.losing = False


async def test_a_move_lost_with_the_socket_is_sent_again_under_its_id(visitor: NewVisitor):
    ann, wire = await visitor("Ann"), Wire()
    await ann.page.route_web_socket("**/ws", wire.connect)
    app = await ann.launch()
    await app.play_now("cold")

    wire.losing = True
    await app.move("aim")
    await wire.move_sent.wait()
    await wire.cut()
    await expect(app.text("Reconnecting…")).to_be_visible()
    wire.mend()

    assert await app.next_turn() == "stance"
    await expect(app.text("Reconnecting…")).to_be_hidden()
    first, again = wire.move_ids
    assert again == first


async def test_a_reaction_lost_with_the_socket_is_not_sent_again(visitor: NewVisitor):
    ann, wire = await visitor("Ann"), Wire()
    await ann.page.route_web_socket("**/ws", wire.connect)
    app = await ann.launch()
    await app.open_lobby("cold")
    bob = await (await visitor("Bob")).launch(ann.table)
    await expect(app.text("Players: 2 of 6")).to_be_visible()
    await app.tap("Add a computer")
    await expect(app.text("Players: 3 of 6")).to_be_visible()
    await app.tap("Start")
    await bob.move(await bob.next_turn())

    wire.losing = True
    await app.tap("Reactions")
    await app.tap("Oops!")
    await app.move("aim")
    await wire.move_sent.wait()
    await wire.cut()
    wire.mend()

    assert await app.next_turn() == "stance"
    assert wire.reactions_sent == 1


async def test_a_hidden_page_leaves_the_table_and_is_back_as_soon_as_it_is_shown(visitor: NewVisitor):
    ann = await visitor("Ann")
    await ann.page.clock.install()
    app = await ann.launch()
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    await app.play_now("cold")

    await ann.page.evaluate(SET_HIDDEN, True)
    async with sockets[0].expect_event("close"):
        await ann.page.clock.fast_forward(6000)
    await ann.page.clock.fast_forward(60_000)
    await ann.page.evaluate(SET_HIDDEN, False)

    await app.move("aim")
    assert await app.next_turn() == "stance"
    assert len(sockets) == 2


async def test_a_socket_that_dies_without_closing_is_replaced(visitor: NewVisitor):
    ann, wire = await visitor("Ann"), Wire()
    await ann.page.clock.install()
    await ann.page.route_web_socket("**/ws", wire.connect)
    app = await ann.launch()
    await app.play_now("cold")

    wire.down = wire.losing = True
    await ann.page.clock.run_for(21_000)

    await expect(app.text("Reconnecting…")).to_be_visible()


async def test_a_reload_at_the_launch_address_keeps_the_table_and_a_half_made_pick(visitor: NewVisitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.play_now("tails")
    while await app.next_turn() == "guard":
        await app.move("guard")
    card = await app.usable_cards.first.get_attribute("data-card")
    await app.usable_cards.first.click()
    await expect(app.chosen).to_have_count(1)

    await ann.relaunch()

    await expect(app.chosen).to_have_attribute("data-card", str(card))
    await app.tap("Back")
    await expect(app.root.get_by_role("region", name="Your tables").get_by_role("button")).to_have_count(1)


@pytest.mark.parametrize("minutes_off", [5, -5])
async def test_the_turn_clock_ignores_the_phones_own(visitor: NewVisitor, minutes_off: int):
    ann = await visitor("Ann")
    await ann.page.clock.install(time=time.time() + minutes_off * 60)
    app = await ann.launch()
    await app.open_lobby("cold")
    await app.tap("5 min")
    await app.tap("Start")
    await app.tap("Add 2 computers and start")

    # A newcomer's first round is twice as long.
    await expect(app.root.get_by_role("timer")).to_have_text(re.compile(r"^\s*(10:00|9:\d\d)\s*$"))
