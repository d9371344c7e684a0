"""Two copies of the server that share a token."""

import asyncio

import pytest

from bot.telegram import webhook
from bot.telegram.client import connect
from firefrost.run import listen
from firefrost.server import Server
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis.embedded import embedded_redis
from tests.machines.redis_servers import free_port
from tests.playground.serving import serve
from tests.support.app import TIME_SCALE, App, new_playground


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(webhook, "LOOK_SECONDS", 2)


@pytest.fixture
def laptops_redis(tmp_path):
    with embedded_redis(tmp_path) as url:
        yield url


def run_laptop(app, redis_url, **settings):
    settings = Settings(bot_token=app.tg.token, telegram_api_url=app.api_url, **settings)
    return asyncio.create_task(Server(settings, redis_url, listen("127.0.0.1", 0)).run(on_ready=lambda: None))


async def answers(tg):
    chat = tg.private_chat(ann := tg.add_user("Ann"))
    tg.say(ann, chat, "/help")
    return await tg.until(lambda: chat.find("/play"))


@pytest.mark.parametrize("shares_redis", [False, True])
async def test_a_laptop_leaves_a_servers_webhook_and_says_how_to_insist(
    app, redis_url, laptops_redis, shares_redis
):
    await app.tg.until(lambda: app.tg.calls("getWebhookInfo"))

    with pytest.raises(StartupError, match=r"updates to 127\.0\.0\.1, .* DELETE_WEBHOOK=true\.$"):
        await run_laptop(app, redis_url if shares_redis else laptops_redis)

    assert app.tg.calls("deleteWebhook") == []
    assert await answers(app.tg)


async def test_a_laptop_that_insists_loses_the_webhook_again_to_a_server_that_lives(app, laptops_redis):
    with pytest.raises(StartupError, match="DELETE_WEBHOOK"):
        await run_laptop(app, laptops_redis, delete_webhook=True)

    assert len(app.tg.calls("deleteWebhook")) == 1
    assert await answers(app.tg)


async def test_a_polling_laptop_gives_way_to_a_server_that_starts(redis_url, laptops_redis):
    tg = new_playground()
    async with serve(tg) as api_url:
        server = App(tg, api_url, redis_url, mini_app=True, time_scale=TIME_SCALE)
        laptop = run_laptop(server, laptops_redis)
        await answers(tg)
        await server.start()

        with pytest.raises(StartupError, match="DELETE_WEBHOOK"):
            await laptop

        assert tg.calls("deleteWebhook") == []
        assert await answers(tg)
        await server.stop()


@pytest.mark.parametrize("same_redis", [True, False], ids=["its own", "insisting"])
async def test_a_webhook_that_nobody_serves_makes_way_for_polling(app, redis_url, laptops_redis, same_redis):
    await app.stop()
    url = redis_url if same_redis else laptops_redis
    polling = App(
        app.tg, app.api_url, url, mini_app=False, time_scale=TIME_SCALE, delete_webhook=not same_redis
    )

    await polling.start()

    assert await answers(app.tg)
    await polling.stop()


async def test_a_server_takes_the_webhook_back_from_another_address_only_once_that_fails(app):
    tg = app.tg
    async with connect(tg.token, app.api_url) as api:
        tg.skip_time(1)
        await api.set_webhook(tunnel := f"http://127.0.0.1:{free_port()}/")
        looks = len(tg.calls("getWebhookInfo")) + webhook.LOOKS_AT_A_DEAD_ONE
        await tg.until(lambda: len(tg.calls("getWebhookInfo")) > looks)
        assert (await api.get_webhook_info()).url == tunnel

    assert await answers(tg)
