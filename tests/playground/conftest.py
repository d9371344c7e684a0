import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from playground import Playground
from tests.playground.serving import serve


@pytest.fixture
def time_scale():
    """No rate limits, unless a module asks for them."""
    return 0


@pytest.fixture
def tg(time_scale):
    return Playground(mini_app_url="http://localhost:8000/", time_scale=time_scale)


@pytest.fixture
async def url(tg):
    async with serve(tg) as address:
        yield address


@pytest.fixture(scope="session")
async def http_session():
    """Shared, since each new one loads every root certificate."""
    async with AiohttpSession() as session:
        yield session


@pytest.fixture
def bot(tg, url, http_session):
    http_session.api = TelegramAPIServer.from_base(url)
    return Bot(tg.token, http_session)


@pytest.fixture
def ann(tg):
    return tg.add_user("Ann", language="uk")


@pytest.fixture
def bob(tg):
    return tg.add_user("Bob", language=None)


@pytest.fixture
def group(tg, ann, bob):
    return tg.add_group("Friends", admins=[ann], members=[bob])


@pytest.fixture
def private(tg, ann):
    tg.say(ann, tg.private_chat(ann), "/start")
    return tg.private_chat(ann)
