"""Drives the playground's page in Playwright, as a visitor would."""

import contextlib
from collections.abc import AsyncIterator

from playwright.async_api import Browser, FrameLocator, Locator, Page, expect

# Keeps what Mini Apps post, by their frame's title, whether or not the page acts on it.
RECORD_BRIDGE = """
window.bridgeEvents = {};
addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
  if (frame && typeof data === "string") (bridgeEvents[frame.title] ??= []).push(JSON.parse(data));
});
"""


def answers_a_tap(response) -> bool:
    return response.url.endswith("/actions") and response.request.post_data_json["do"] == "tap"


class Phone:
    """One account's phone. `app` is the Mini App inside it."""

    def __init__(self, page: Page, account: str) -> None:
        self._page = page
        self._title = f"Mini App of {account}"
        self.shell = page.get_by_role("region", name=f"Phone of {account}", exact=True)
        self.app: FrameLocator = self.shell.frame_locator("iframe")

    async def press(self, name: str) -> None:
        """One of Telegram's own controls: Back, Reload, Minimise, Restore, Close, or a popup's button."""
        await self.shell.get_by_role("button", name=name, exact=True).last.click()

    async def posted(self, event_type: str) -> list:
        """The data of every such event that the Mini App has sent over the bridge."""
        events = await self._page.evaluate("title => bridgeEvents[title] ?? []", self._title)
        return [event.get("eventData") for event in events if event["eventType"] == event_type]


class PlaygroundPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.chat = page.get_by_role("region", name="Chat", exact=True)
        self.messages = self.chat.get_by_role("article")
        self.composer = self.chat.get_by_role("textbox", name="Message")
        self.toast = self.chat.get_by_role("status")
        self.alert = self.chat.get_by_role("alertdialog")
        self.errors: list[str] = []  # uncaught, in the page or in a Mini App
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    async def switch_to(self, account: str) -> None:
        accounts = self.page.get_by_role("group", name="Account")
        await accounts.get_by_role("button", name=account, exact=True).click()

    async def open_chat(self, title: str = "Private chat") -> None:
        await self.chat.get_by_role("tab", name=title, exact=True).click()

    async def say(self, text: str) -> None:
        await self.composer.fill(text)
        await self.composer.press("Enter")

    async def use(self, tool: str, text: str) -> None:
        """Reply, Forward or Delete message, on the newest message that contains the text."""
        await self.message(text).get_by_role("button", name=tool, exact=True).click()

    def message(self, text: str) -> Locator:
        """The newest message that contains the text."""
        return self.messages.filter(has_text=text).last

    def button(self, label: str) -> Locator:
        """The newest button whose label contains this."""
        return self.messages.locator("button[aria-busy]").filter(has_text=label).last

    async def tap(self, label: str) -> str:
        """Tap a callback button. Gives the private answer, and dismisses it if it is an alert."""
        async with self.page.expect_response(answers_a_tap) as pending:
            await self.button(label).click()
        response = await pending.value
        answer = await response.json()
        assert response.ok, answer["error"]
        if answer["alert"] and answer["text"]:
            await self.alert.get_by_role("button", name="OK").click()
        return answer["text"]

    async def choose_chat(self, title: str) -> None:
        """Answer the question where to share something."""
        await self.page.get_by_role("dialog", name="Choose a chat").get_by_role("button", name=title).click()

    async def set_dark(self, dark: bool) -> None:
        await self.page.get_by_role("switch", name="Dark").set_checked(dark)

    def phone(self, account: str) -> Phone:
        return Phone(self.page, account)

    async def open_mini_app(self, account: str) -> Phone:
        await self.switch_to(account)
        await self.page.get_by_role("button", name="Open Mini App as").click()
        return self.phone(account)


@contextlib.asynccontextmanager
async def visit(browser: Browser, url: str, **window) -> AsyncIterator[PlaygroundPage]:
    """Open the page in a window that fits two phones at full size. `?client=6.0` makes them old ones."""
    async with await browser.new_context(
        **{"viewport": {"width": 1600, "height": 1080}, **window}
    ) as context:
        await context.add_init_script(RECORD_BRIDGE)
        playground = PlaygroundPage(await context.new_page())
        await playground.page.goto(url)
        await expect(playground.composer).to_be_visible(timeout=30_000)
        yield playground
