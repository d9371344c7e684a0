"""What `firefrost run` says when it cannot start, or starts with something missing."""

import asyncio
import os
import re
import socket
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from structlog.testing import capture_logs
from typer.testing import CliRunner

from engine.games import GAMES
from engine.mind.mind import read_weights, weights_file
from firefrost import python_version
from firefrost.cli import app as cli
from firefrost.run import listen
from firefrost.server import Server
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis import health as redis_health
from infra.redis.embedded import embedded_redis
from tests.machines.redis_servers import Node, free_port
from tests.playground.serving import serve
from tests.support.app import new_playground, running_app

TOKEN = "123456:AAH-abc_DEF"


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("firefrost.run.configure_logs", lambda *_: None)
    monkeypatch.setattr("firefrost.run.serve", lambda *_: pytest.fail("it started"))

    def refusal(**environment):
        done = CliRunner().invoke(cli, ["run"], env={"PORT": "0", **environment})
        assert (done.exit_code, done.stderr.count("\n")) == (1, 1), done.exception
        assert TOKEN not in done.stderr
        return done.stderr.removeprefix("firefrost: ")

    umask = os.umask(0o022)
    yield refusal
    os.umask(umask)


@pytest.fixture
def starts(refusal, monkeypatch):
    def starts(**environment):
        with monkeypatch.context() as patch:
            patch.setattr("firefrost.run.serve", lambda *_: None)
            return CliRunner().invoke(cli, ["run"], env={"PORT": "0", **environment}).exit_code == 0

    return starts


@pytest.mark.parametrize(
    "sign",
    [{"HOST": "0.0.0.0"}, {"PUBLIC_URL": "https://games.example"}, {"DEPLOYED": "true"}, {"DYNO": "web.1"}],
    ids=lambda sign: next(iter(sign)),
)
def test_a_deployed_server_with_no_token_never_opens_the_playground(refusal, sign):
    assert refusal(**sign).startswith("BOT_TOKEN is not set")


@pytest.mark.parametrize("sign", [{"DYNO": "web.1"}, {"RENDER": "true"}, {"DISK_IS_WIPED": "yes"}], ids=str)
def test_a_host_that_wipes_its_disk_needs_a_redis(refusal, sign):
    assert refusal(BOT_TOKEN=TOKEN, **sign).startswith("REDIS_URL is not set")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("PUBLIC_URL", "http://games.example", "should begin with https://"),
        ("PUBLIC_URL", "https://games.example:8000", "Telegram posts only to 443"),
        ("PUBLIC_URL", 'https://games.example/"><b>', "a path of plain letters"),
        ("ALLOWED_CHATS", "@friends", "groups' ids"),
        ("ALLOWED_CHATS", "1001234567890", "begin with a minus"),
        ("ALLOWED_CHATS", ",", "groups' ids"),
        ("REDIS_URL", "redis://127.0.0.1:1?ssl=true", "an option after '?'"),
        ("REDIS_URL", "rediss://127.0.0.1:1?ssl_cert_reqs=CERT_NONE", "an option after '?'"),
        ("REDIS_URL", "redis+cluster://127.0.0.1:1?family=0", "an option after '?'"),
        ("OWNER_ID", "@ann", "send /id"),
        ("RECORD_DAYS", "0", "greater than or equal to 1"),
    ],
)
def test_a_wrong_value_is_named_in_one_line(refusal, name, value, words):
    line = refusal(BOT_TOKEN=TOKEN, **{name: value})

    assert line.startswith(name)
    assert words in line


@pytest.mark.parametrize(
    "damage",
    [None, lambda whole: b"", lambda whole: whole[:-9000], lambda whole: whole[:9000] + b"?" + whole[9001:]],
    ids=["missing", "empty", "cut", "changed"],
)
def test_a_missing_or_damaged_weights_file_stops_the_start_with_its_name(
    refusal, tmp_path, monkeypatch, damage
):
    file = tmp_path / "weights.npz"
    if damage:
        file.write_bytes(damage(weights_file("cold").read_bytes()))
    monkeypatch.setitem(GAMES, "cold", replace(GAMES["cold"], mind=lambda: read_weights(file)))

    assert refusal().startswith(f"{file} is missing or damaged")


def test_a_port_in_use_an_absent_redis_and_a_second_copy_get_one_line_each(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(redis_health, "START_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Change HOST or PORT" in refusal(PORT=str(taken.getsockname()[1]))
    assert "check REDIS_URL" in refusal(REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    with embedded_redis(tmp_path / "data"):
        assert "already running" in refusal()


@pytest.mark.parametrize("status", [401, 404])
async def test_a_token_that_telegram_does_not_know_stops_the_server(redis_url, status):
    tg = new_playground()
    tg.fail_next("getMe", status)
    async with serve(tg) as api:
        server = Server(Settings(bot_token=tg.token, telegram_api_url=api), redis_url, listen("127.0.0.1", 0))

        with pytest.raises(StartupError, match="does not know BOT_TOKEN"):
            await server.run(on_ready=lambda: None)


async def test_a_bot_with_a_public_address_and_no_main_mini_app_is_told_where_to_set_it(app):
    await app.stop()
    with capture_logs() as logs:
        starting = asyncio.create_task(app.start())
        await asyncio.sleep(0)
        app.tg.mini_app_url = None
        await starting

    [line] = [entry["event"] for entry in logs if entry["log_level"] == "warning"]
    assert line.endswith(f"Enable Mini App, and send {app.address}/")


@pytest.mark.parametrize("path", ["/games/fire", "/telegram", "/api"])
async def test_under_a_path_all_is_served_whether_or_not_the_proxy_takes_it_off(redis_url, path):
    async with running_app(redis_url, path=path) as app:
        ann, address = app.tg.add_user("Ann"), app.address
        app.tg.say(ann, app.tg.private_chat(ann), "/help")
        await app.tg.until(lambda: app.tg.private_chat(ann).bot_messages)
        for app.address in (address, address.removesuffix(path)):
            [client] = await app.seat([ann], start=False)
            assert client.table["status"] == "lobby"
            assert f'"{path}/assets/' in (await app.request(None, "GET", app.address)).text
            assert (await app.request(None, "POST", "/telegram/webhook")).status_code == 401
            assert (await app.request(ann, "POST", "/api/me/download")).json()["path"].startswith(path)
            assert "Share the result again" in (await app.request(None, "GET", "/pictures/old.jpg")).text


@pytest.mark.parametrize(
    ("lines", "cure"),
    [
        ((), "set appendonly to yes"),
        (("appendonly yes", "maxmemory 1gb", "maxmemory-policy volatile-lru"), "to noeviction"),
    ],
)
def test_a_redis_that_can_lose_games_is_refused_unless_accepted_or_silent(
    refusal, starts, tmp_path, lines, cure
):
    with Node(tmp_path, *lines) as node:
        node.client.execute_command("ACL", "SETUSER", "default", "-config")

        assert re.search(f"{cure}.*REDIS_MAY_LOSE_DATA=true", refusal(REDIS_URL=node.url))
        assert starts(REDIS_URL=node.url, REDIS_MAY_LOSE_DATA="true")

        node.client.execute_command("ACL", "SETUSER", "default", "-info")
        assert starts(REDIS_URL=node.url)


def test_on_heroku_a_certificate_that_nobody_vouches_for_is_refused(refusal, starts, tmp_path):
    sign = "req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -days 1 -keyout key.pem -out cert.pem"
    subprocess.run(["openssl", *sign.split()], cwd=tmp_path, check=True, capture_output=True)
    port = free_port()
    tls = [f"tls-port {port}", f"tls-cert-file {tmp_path}/cert.pem", f"tls-key-file {tmp_path}/key.pem"]
    with Node(tmp_path, "appendonly yes", "tls-auth-clients no", *tls) as node:
        url = node.url.replace("redis:", "rediss:").replace(f":{node.port}", f":{port}")
        on_heroku = {"DYNO": "web.1", "BOT_TOKEN": TOKEN, "REDIS_URL": url}

        assert "REDIS_TLS_VERIFY=false" in refusal(**on_heroku)
        assert starts(**on_heroku, REDIS_TLS_VERIFY="false")


def test_the_heroku_recipe_names_a_python_that_we_run_on():
    recipe = (Path(__file__).parents[2] / "docs/owners/deploying.md").read_text()
    [version] = re.findall(r"echo (\d+)\.(\d+) > \.python-version", recipe)

    assert python_version.OLDEST <= tuple(map(int, version)) <= python_version.NEWEST
