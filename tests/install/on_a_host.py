"""The Procfile as a Heroku-style host runs it, with the playground for Telegram."""

import asyncio
import contextlib
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import httpx

from infra.redis.embedded import find_server
from locales.languages import LANGUAGES
from locales.words import words_for
from playground import Playground
from tests.install.installed import Installed
from tests.install.playing import whole_game
from tests.playground.serving import serve

PROCFILE = Path(__file__).parents[2] / "Procfile"
HONCHO = (sys.executable, "-m", "honcho", "--procfile", str(PROCFILE), "start")


async def run(installed: Installed) -> None:
    """On a host: the Procfile, Redis over TLS, the chat in each language, a game, doctor and SIGTERM"""
    port = _free_port()
    address = f"http://127.0.0.1:{port}"
    tg = Playground(mini_app_url=f"{address}/", time_scale=0.02)
    async with serve(tg) as api, _redis_over_tls(installed) as redis_url:
        settings = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": api, "PUBLIC_URL": address, "PORT": str(port)}
        assert "REDIS_URL is not set" in await installed.output_of(*HONCHO, status=1, **settings)

        settings |= {"REDIS_URL": redis_url, "DYNO": "web.1", "TIME_SCALE": "0.02"}
        assert "REDIS_TLS_VERIFY=false" in await installed.output_of(*HONCHO, status=1, **settings)

        settings["REDIS_TLS_VERIFY"] = "false"
        async with installed.start(*HONCHO, **settings) as honcho:
            await honcho.says(f"listening on http://0.0.0.0:{port}")
            for language in LANGUAGES:
                await _ask_for_a_game(tg, language)
            async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=30) as http:
                _, report = await asyncio.gather(
                    whole_game(http, tg.init_data(tg.add_user("Ann")), "cold", seats=3, level="normal"),
                    installed.output_of(installed.program, "doctor", status=0, **settings),
                )
            assert "No fault found" in report
            await honcho.stop()
            await honcho.says(r"web\.1 stopped \(rc=0\)")


async def _ask_for_a_game(tg: Playground, language: str) -> None:
    guest = tg.add_user("Guest", language=language)
    chat = tg.private_chat(guest)
    tg.say(guest, chat, "/play")
    await tg.until(lambda: chat.find(words_for(language)("chat-choose-game")), within=30)


@contextlib.asynccontextmanager
async def _redis_over_tls(installed: Installed) -> AsyncIterator[str]:
    """Like Heroku's, it has a password and signs its own certificate. Gives its URL."""
    sign = "req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -days 1 -keyout key.pem -out cert.pem"
    await installed.output_of("openssl", *sign.split())
    port, password = _free_port(), secrets.token_hex()
    options = (
        f"--bind 127.0.0.1 --port 0 --tls-port {port} --requirepass {password} --appendonly yes "
        "--tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no"
    )
    async with installed.start(find_server(), *options.split(), LC_ALL="C") as redis:
        await redis.says("Ready to accept connections")
        yield f"rediss://:{password}@127.0.0.1:{port}"


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
