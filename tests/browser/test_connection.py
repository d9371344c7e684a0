"""A broken socket and a reload, against the real server. The rules of resending are in webapp/ui/tests."""

import asyncio
import json

from playwright.async_api import WebSocketRoute, expect

from tests.browser.conftest import NewVisitor


class Wire:
    """Stands between the page and the server, so that a test can lose frames or cut the socket."""

    def __init__(self) -> None:
        self.down = False
        self.losing = False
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
    await expect(app.main.locator("[data-prompt]")).not_to_contain_text("Reconnecting…")
    first, again = wire.move_ids
    assert again == first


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
