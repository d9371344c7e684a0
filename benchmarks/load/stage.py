"""The processes under test, each with a Redis of its own, and what they use."""

import asyncio
import contextlib
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import uvicorn
from msgspec import Struct
from redis.asyncio import Redis

from bot.telegram.client import connect
from firefrost.http_server import serving
from firefrost.run import listen
from infra.redis.embedded import embedded_redis
from playground import Playground

BOT_ID = 1234567890
TOKEN = f"{BOT_ID}:benchmark"


class Usage(Struct, frozen=True):
    server_seconds: float = 0
    redis_seconds: float = 0
    redis_reads: int = 0
    """Times that Redis read from a client: one for each round trip."""

    def __add__(self, other: "Usage") -> "Usage":
        return self._combined(other, 1)

    def __sub__(self, other: "Usage") -> "Usage":
        return self._combined(other, -1)

    @property
    def seconds(self) -> float:
        return self.server_seconds + self.redis_seconds

    def _combined(self, other: "Usage", sign: int) -> "Usage":
        return Usage(
            self.server_seconds + sign * other.server_seconds,
            self.redis_seconds + sign * other.redis_seconds,
            self.redis_reads + sign * other.redis_reads,
        )


@dataclass(frozen=True)
class Stage:
    address: str
    process: psutil.Process
    redis_url: str
    redis: Any

    async def usage(self) -> Usage:
        times, info = self.process.cpu_times(), await self.redis.info()
        redis_seconds = info["used_cpu_user"] + info["used_cpu_sys"]
        return Usage(times.user + times.system, redis_seconds, info["total_reads_processed"])

    def memory(self) -> int:
        return self.process.memory_info().rss

    async def redis_memory(self) -> int:
        return int((await self.redis.info("memory"))["used_memory"])


def free_port() -> int:
    with listen("127.0.0.1", 0) as probe:
        return int(probe.getsockname()[1])


@contextlib.asynccontextmanager
async def real_server(
    *, webhook: bool = True, latency: tuple[float, float] = (0, 0), metrics_port: int | None = None
) -> AsyncIterator[tuple[Stage, Playground]]:
    """`firefrost run` as it is deployed. Its Telegram is a playground in this process."""
    async with _telegram(latency) as (telegram, api_url), _own_redis() as (folder, redis_url):
        # Only now, or one of those two could take it.
        port = free_port()
        telegram.mini_app_url = f"http://127.0.0.1:{port}/" if webhook else None
        settings = {
            "BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": api_url,
            **({"PUBLIC_URL": f"http://127.0.0.1:{port}"} if webhook else {}),
            **({"METRICS_PORT": str(metrics_port)} if metrics_port else {}),
            "PORT": str(port),
            "REDIS_URL": redis_url,
        }
        async with _running(["firefrost", "run"], settings, folder, redis_url) as stage:
            await telegram.until(lambda: telegram.calls("setMyShortDescription")[2:], within=60)
            yield stage, telegram


@contextlib.asynccontextmanager
async def floor_server(frame_bytes: int) -> AsyncIterator[Stage]:
    async with _own_redis() as (folder, redis_url):
        command = ["benchmarks.load.floor", redis_url, str(frame_bytes)]
        async with _running(command, {}, folder, redis_url) as stage:
            yield stage


@contextlib.asynccontextmanager
async def floor_bot() -> AsyncIterator[tuple[Stage, Playground]]:
    async with _telegram((0, 0)) as (telegram, api_url), _own_redis() as (folder, redis_url):
        command = ["benchmarks.load.chat_floor", TOKEN, api_url, redis_url]
        async with _running(command, {}, folder, redis_url) as stage, connect(TOKEN, api_url) as api:
            await api.set_webhook(stage.address)
            yield stage, telegram


@contextlib.asynccontextmanager
async def _own_redis() -> AsyncIterator[tuple[Path, str]]:
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as url:
        yield Path(folder), url


@contextlib.asynccontextmanager
async def _running(
    module: list[str], settings: Mapping[str, str], folder: Path, redis_url: str
) -> AsyncIterator[Stage]:
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "LOG_LEVEL": "WARNING",
        **settings,
    }
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *module, env=environment, cwd=folder, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert child.stdout is not None
        [address] = re.findall(r"http://[\d.:]+", (await child.stdout.readline()).decode())
        async with Redis.from_url(redis_url, socket_timeout=None) as redis:
            yield Stage(address, psutil.Process(child.pid), redis_url, redis)
    finally:
        with contextlib.suppress(ProcessLookupError):
            child.terminate()
        await child.wait()


@contextlib.asynccontextmanager
async def _telegram(latency: tuple[float, float]) -> AsyncIterator[tuple[Playground, str]]:
    telegram = Playground(TOKEN, latency=latency)
    config = uvicorn.Config(
        telegram.app, lifespan="off", log_config=None, access_log=False, date_header=False
    )
    listener = listen("127.0.0.1", 0)
    async with serving(config, listener):
        try:
            yield telegram, f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            await telegram.close()
