"""How the server and the doctor reach other machines: proxies, certificates, the test environment."""

import asyncio
import base64
import contextlib
import io
import ssl
import subprocess

import certifi
import pytest

from bot.telegram import http_client
from bot.telegram.client import connect
from firefrost.doctor.report import print_report
from firefrost.doctor.telegram import check_proxy
from infra.config import proxy
from infra.config.settings import Settings, load_settings
from tests.playground.serving import serve, serve_app
from tests.support.app import TIME_SCALE, App, new_playground

HOST = "telegram.invalid"
"""Only the test's proxy knows where it is."""


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    for name in (*proxy.VARIABLES, *map(str.lower, proxy.VARIABLES)):
        # Set first, so that what `load_settings` puts there is undone too.
        monkeypatch.setenv(name, "")
        monkeypatch.delenv(name)


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's side, whose certificate is among the bot's and not among the system's."""
    pem = tmp_path / "site.pem"
    making = f"""openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=site
        -addext subjectAltName=DNS:{HOST},IP:127.0.0.1 -keyout site.pem -out site.pem"""
    subprocess.run(making.split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setattr(certifi, "where", lambda: str(pem))
    monkeypatch.setattr(http_client, "_certificates", http_client._certificates.__wrapped__)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    return context


@contextlib.asynccontextmanager
async def relay(address, tls=None):
    """Leads all to `address`, as a proxy or a TLS front. Gives its port, and each connection's first head."""
    heads, writers = [], []

    async def carry(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(65536):
                writer.write(data)

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", int(address.rpartition(":")[2]))
        writers.extend((writer, far_writer))
        heads.append(head := await reader.readuntil(b"\r\n\r\n"))
        if head.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            far_writer.write(head)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async with await asyncio.start_server(join, "127.0.0.1", 0, ssl=tls) as server:
        try:
            yield server.sockets[0].getsockname()[1], heads
        finally:
            for writer in writers:
                writer.close()


async def report_on(settings, **changes):
    out = io.StringIO()
    await print_report(Settings(**{**settings.model_dump(), **changes}), None, out)
    return out.getvalue()


async def answers(tg):
    chat = tg.private_chat(ann := tg.add_user("Ann"))
    tg.say(ann, chat, "/help")
    return await tg.until(lambda: chat.find("/play"))


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_the_bot_answers_through_a_proxy_which_the_doctor_names(redis_url, monkeypatch, tls, scheme):
    tg = new_playground()
    async with (
        serve(tg) as plain,
        relay(plain, tls) as (tls_port, _),
        relay(plain if scheme == "http" else f":{tls_port}") as (port, heads),
    ):
        monkeypatch.setenv(f"{scheme.upper()}_PROXY", f"http://owner:hunter%402@127.0.0.1:{port}")
        app = App(tg, f"{scheme}://{HOST}", redis_url, mini_app=False, time_scale=TIME_SCALE)
        await app.start()
        assert await answers(tg)
        report = await report_on(app.settings, redis_url=redis_url)
        await app.stop()

    assert all(base64.b64encode(b"owner:hunter@2") in head for head in heads)
    assert f"Proxy: Calls to Telegram go through 127.0.0.1:{port}, as {scheme.upper()}_PROXY" in report
    assert "ok    Clock" in report
    assert "hunter" not in report
    assert {"hunter%402", "hunter@2"} <= set(app.settings.secrets)


async def test_a_proxy_is_not_asked_for_loopback(monkeypatch):
    tg = new_playground()
    async with serve(tg) as url, relay(url) as (port, heads), connect(tg.token, url) as api:
        monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{port}")

        assert (await api.get_me()).username == tg.username
        assert heads == []


@pytest.mark.parametrize(
    ("lines", "is_used", "said"),
    [
        ("HTTPS_PROXY=http://127.0.0.1:3128", True, "go through 127.0.0.1:3128"),
        ("HTTPS_PROXY=http://127.0.0.1:3128\nNO_PROXY=other.invalid,.invalid", False, None),
        ("HTTPS_PROXY=socks5://owner:hunter2@127.0.0.1:1080", False, "HTTPS_PROXY is not used"),
    ],
    ids=["named", "NO_PROXY", "SOCKS"],
)
async def test_the_proxy_may_be_named_in_the_env_file(tmp_path, lines, is_used, said):
    (tmp_path / ".env").write_text(lines)
    load_settings(tmp_path / ".env")

    async with connect("1:token", f"https://{HOST}") as api:
        assert api.session.http.trust_env is is_used
        assert [said in finding.text for finding in check_proxy(api)] == ([True] if said else [])


async def test_the_doctor_trusts_the_certificates_that_the_bot_does(app, redis_url, tls):
    async with relay(app.address, tls) as (port, _):
        report = await report_on(app.settings, redis_url=redis_url, public_url=f"https://127.0.0.1:{port}")

    assert "ok    Public address" in report


async def test_an_idle_connection_is_kept_longer_than_a_proxy_keeps_it(app):
    assert app.server.http_config.timeout_keep_alive > 120


async def test_the_test_environment_has_its_own_path_and_none_of_the_real_bots_games(redis_url):
    tg, paths = new_playground(), []

    async def noting_paths(scope, receive, send):
        paths.append(scope["path"])
        await tg.app(scope, receive, send)

    ann = tg.add_user("Ann")
    async with serve_app(noting_paths) as url:
        real, trial = (
            App(tg, url, redis_url, mini_app=True, time_scale=TIME_SCALE, telegram_test=is_trial)
            for is_trial in (False, True)
        )
        await real.start()
        code = await real.new_table(ann)
        await real.stop()
        paths.clear()
        await trial.start()

        assert await answers(tg)
        assert await trial.services.tables.get(code) is None
        assert "in the test environment" in await report_on(trial.settings, redis_url=redis_url)
        await trial.stop()
        await tg.close()

    assert all(path.startswith(f"/bot{tg.token}/test/") for path in paths)
