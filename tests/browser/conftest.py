"""One server, in playground mode, for all browser tests, and people who open its Mini App."""

import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from types import SimpleNamespace

import pytest
from playwright.async_api import Browser, ConsoleMessage, Page, expect

from playground.launch import launch_url, sign_launch_data
from playground.model import User
from playground.playground import DEFAULT_TOKEN
from tests.browser.mini_app import MiniApp
from tests.support.app import Site
from tests.support.process import Process

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
async def app_url(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[str]:
    """The product as `make run` starts it, with quick computers."""
    async with Process(None, tmp_path_factory.mktemp("app"), TIME_SCALE="0.02") as server:
        yield server.address


@pytest.fixture
async def site(app_url):
    """The same server, for players who are programs."""

    def sign(user):
        now = int(time.time())
        return sign_launch_data(
            DEFAULT_TOKEN, user, auth_date=now, start_param=None, allows_write_to_pm=False
        )

    site = Site(SimpleNamespace(init_data=sign), app_url)
    yield site
    await site.close_clients()


@dataclass
class Visitor:
    page: Page
    user: User
    server_url: str
    launch_address: str = ""
    platform: str = "weba"

    @property
    def app(self) -> MiniApp:
        return MiniApp(self.page)

    @property
    def table(self) -> str:
        """The code in the address."""
        return self.page.url.partition("#")[0].partition("?table=")[2]

    async def launch(self, table: str | None = None, *, hours_ago: int = 0, version: str = "8.0") -> MiniApp:
        self.launch_address = self.address(table, hours_ago, version)
        await self.relaunch()
        return self.app

    async def relaunch(self) -> None:
        """Load the address that Telegram first opened, as some clients do on a reload."""
        await self.page.goto("about:blank")
        await self.page.goto(self.launch_address)

    def address(self, table: str | None = None, hours_ago: int = 0, version: str = "8.0") -> str:
        signed_at = int(time.time()) - hours_ago * 3600
        init_data = sign_launch_data(
            DEFAULT_TOKEN, self.user, auth_date=signed_at, start_param=table, allows_write_to_pm=True
        )
        return launch_url(f"{self.server_url}/", init_data, table, version, {}, self.platform)


NewVisitor = Callable[..., Awaitable[Visitor]]


@pytest.fixture
async def visitor(browser: Browser, app_url: str) -> AsyncIterator[NewVisitor]:
    """Makes people with phones of their own. A script error or a missing message fails the test."""
    faults: list[str] = []

    def note_console(message: ConsoleMessage) -> None:
        if message.text.startswith("Cannot say") or "Content Security Policy" in message.text:
            faults.append(message.text)

    async with contextlib.AsyncExitStack() as phones:

        async def new_visitor(name: str, language: str = "en", size: tuple[int, int] = (390, 844)) -> Visitor:
            context = await browser.new_context(
                viewport={"width": size[0], "height": size[1]},
                # With no graphics card, drawing motion would take most of the run. It has tests of its own.
                reduced_motion="reduce",
            )
            page = await (await phones.enter_async_context(context)).new_page()
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("console", note_console)
            return Visitor(page, User(10**9 + secrets.randbelow(10**9), name, language), app_url)

        yield new_visitor
    assert faults == []
