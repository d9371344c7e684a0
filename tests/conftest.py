"""What every test may lean on: a real Redis, a real browser, and repeatable randomness."""

import asyncio
import gc
import os
from collections.abc import AsyncIterator, Iterator
from types import SimpleNamespace

import hypothesis
import pytest
import structlog
import uvicorn.server
from playwright.async_api import Browser, async_playwright

from infra.clock import running_on
from infra.config.settings import Settings
from infra.monitoring.errors import unstored_faults
from infra.redis.embedded import embedded_redis
from tests.machines.redis_servers import cluster, sentinels
from tests.support.chromium import launch_chromium
from tests.support.clock import MovableClock

# For a longer search with fresh examples: pytest --hypothesis-profile=thorough
hypothesis.settings.register_profile("thorough", max_examples=1000, deadline=None, derandomize=False)
hypothesis.settings.register_profile(
    "quick",
    max_examples=50,
    deadline=None,
    derandomize=True,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("quick")

# The default draws every frame's variables, which stops the event loop for seconds.
structlog.configure(
    processors=[
        *structlog.get_config()["processors"][:-1],
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback),
    ]
)

# uvicorn looks every 0.1 s whether its connections have closed, which is longer than most tests take.
uvicorn.server.asyncio = SimpleNamespace(**vars(asyncio) | {"sleep": lambda _: asyncio.sleep(0.005)})

# A developer's own token or Redis must not reach a test, nor a server that a test starts.
for field in Settings.model_fields:
    os.environ.pop(field.upper(), None)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--redis",
        choices=["embedded", "cluster", "sentinel"],
        default="embedded",
        help="the kind of Redis that the tests run on",
    )


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """The folders with long tests come first, so that no worker is left to end one alone."""
    slow = ["faults", "webkit", "machines", "firefrost", "browser"]
    rank = {folder: place for place, folder in enumerate(slow)}
    items.sort(key=lambda item: rank.get(item.path.parent.name, len(slow)))


def pytest_collection_finish() -> None:
    # What is loaded by now stays for good, and each look through aiogram's models would take long.
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory: pytest.TempPathFactory, pytestconfig: pytest.Config) -> Iterator[str]:
    """One Redis for the whole run: a test keeps to keys with a prefix of its own."""
    folder, kind = tmp_path_factory.mktemp("data"), pytestconfig.getoption("redis")
    if kind == "embedded":
        with embedded_redis(folder) as url:
            yield url
    else:
        with {"cluster": cluster, "sentinel": sentinels}[kind](folder) as servers:
            yield servers.url


@pytest.fixture(scope="session")
async def browser() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright, await launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture
async def app(redis_url):
    """A bot with a Mini App and a webhook."""
    # Imported here, so that tests of the engine do not wait for aiogram.
    from tests.support.app import running_app

    async with running_app(redis_url) as app:
        yield app


@pytest.fixture
async def chat_app(redis_url):
    """A bot that has only a token, and polls."""
    from tests.support.app import running_app

    async with running_app(redis_url, mini_app=False) as app:
        yield app


@pytest.fixture(autouse=True)
def _no_faults_of_other_tests():
    unstored_faults.clear()


@pytest.fixture
def clock():
    """All of the product reads it, for as long as the test runs."""
    with running_on(clock := MovableClock()):
        yield clock


@pytest.fixture
async def services(redis_url):
    """The features with no door. No workers run, so nothing changes by itself."""
    from tests.support.world import new_world

    services = new_world(redis_url)
    yield services
    await services.close()
