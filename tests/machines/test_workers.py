"""`firefrost run --workers N` as real processes."""

import asyncio
import contextlib
import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from firefrost.run import run_until_stopped
from infra.config.errors import StartupError
from locales.languages import LANGUAGES
from tests.machines.redis_servers import free_port
from tests.playground.serving import serve
from tests.support.app import Site, new_playground
from tests.support.waiting import eventually


def two_free_ports():
    while True:
        port = free_port()
        with contextlib.suppress(OSError, OverflowError), socket.create_server(("127.0.0.1", port + 1)):
            return port, port + 1


def workers_of(parent):
    found = subprocess.run(["pgrep", "-P", str(parent.pid), "-f", "spawn_main"], capture_output=True)
    return set(map(int, found.stdout.split()))


async def metrics_at(port):
    with contextlib.suppress(httpx.TransportError):
        async with httpx.AsyncClient(verify=False, trust_env=False) as http:
            return (await http.get(f"http://127.0.0.1:{port}/metrics")).text
    return ""


async def test_workers_share_a_port_are_replaced_and_end_with_their_parent(tmp_path):
    tg, ports = new_playground(), two_free_ports()
    async with serve(tg) as api:
        settings = {
            "BOT_TOKEN": tg.token,
            "TELEGRAM_API_URL": api,
            "PORT": "0",
            "METRICS_PORT": str(ports[0]),
            "OWNER_ID": str(tg.add_user("Olga").id),
        }
        parent = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "firefrost", "run", "--workers", "2"),
            env={**os.environ, **settings},
            cwd=tmp_path,
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            site = Site(tg, (await parent.stdout.readline()).decode().split()[-1])
            people = [tg.add_user("Ann"), tg.add_user("Bob")]
            code = (await site.seat(people))[0].code
            pages = [await metrics_at(port) for port in ports]
            assert all("firefrost_sockets" in page for page in pages)
            assert (
                sum('firefrost_tables_total{game="tails",status="playing"} 1' in page for page in pages) == 1
            )
            assert "firefrost_sockets" not in (await site.request(None, "GET", "/metrics")).text
            # Each knows the owner, and so reads their menu beside the two general ones.
            await tg.until(lambda: len(tg.calls("getMyCommands")) >= 2 * 3 * len(LANGUAGES))
            victim, survivor = workers_of(parent)

            os.kill(victim, signal.SIGKILL)

            await (client := await site.connect(people[0], code)).move()

            async def is_replaced():
                return len(workers_of(parent) - {victim, survivor}) == 1

            await eventually(is_replaced)
        finally:
            parent.kill()
        # Every worker holds the other end of this pipe.
        async with asyncio.timeout(60):
            assert await parent.stdout.read() == b""
        await client.wait(lambda: client.is_closed)
        assert client.socket.close_code == 1012


def test_the_playground_refuses_several_workers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("firefrost.run.configure_logs", lambda *_: None)

    with pytest.raises(StartupError, match="set BOT_TOKEN, or leave out --workers"):
        run_until_stopped(workers=2)
