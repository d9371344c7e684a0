"""Three servers and their Redis, as processes that can be killed and frozen."""

import asyncio
import contextlib
import json
import os
import re
import signal

from infra.config.settings import Settings
from infra.redis.embedded import find_server
from tests.faults.links import Link
from tests.faults.sabotage import ROOT
from tests.support.warm import run_module

SERVERS = range(3)
START_SECONDS = 60


class Fleet:
    def __init__(self, folder, rng):
        self._folder = folder
        self._rng = rng
        self._asking = asyncio.Lock()
        self.redis_url = f"unix://{folder / 'redis.socket'}"
        self._starts = 0
        self._pids = {}
        self.ports = {}
        """Of the servers that are alive, frozen ones too."""

    @contextlib.asynccontextmanager
    async def running(self, settings, *, webhook):
        ours = {name.upper() for name in Settings.model_fields}
        environment = {name: value for name, value in os.environ.items() if name not in ours}
        self._launcher = await run_module(
            "tests.faults.launcher",
            cwd=self._folder,
            env={**environment, "PYTHONPATH": f"{self._folder}{os.pathsep}{ROOT}"},
            log=self._folder / "launcher.log",
        )
        async with contextlib.AsyncExitStack() as stack:
            try:
                self.links = [await stack.enter_async_context(Link(self._to_redis)) for _ in SERVERS]
                balancer = await stack.enter_async_context(Link(self._to_any_server))
                self.address = f"http://127.0.0.1:{balancer.port}"
                public = {"PUBLIC_URL": self.address} if webhook else {}
                self._settings = {**settings, **public, "PORT": "0"}
                await self.start_redis()
                await asyncio.gather(*map(self.start, SERVERS))
                yield self
            finally:
                self._launcher.stdin.close()
                await self._launcher.wait()

    def any_port(self, but=None):
        """No session is sticky."""
        return self._rng.choice([port for port in self.ports.values() if port != but])

    async def start(self, server):
        settings = {**self._settings, "REDIS_URL": f"redis://127.0.0.1:{self.links[server].port}"}
        found = await self._launch(server, r"listening on http://127\.0\.0\.1:(\d+)", settings=settings)
        self.ports[server] = int(found[1])

    async def start_redis(self):
        options = {
            "port": "0",
            "unixsocket": str(self._folder / "redis.socket"),
            "dir": str(self._folder),
            "save": "",
            "appendonly": "yes",
            "appendfsync": "always",
        }
        arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
        await self._launch("redis", "(?i)ready to accept", program=[str(find_server()), *arguments])

    def signal(self, process, number):
        if number == signal.SIGKILL:
            self.ports.pop(process, None)
        os.killpg(self._pids[process], number)

    async def _launch(self, process, ready, **request):
        self._starts += 1
        log = self._folder / f"{self._starts:02}-{process}.log"
        log.touch()
        async with self._asking:
            self._launcher.stdin.write(json.dumps({"log": str(log), **request}).encode() + b"\n")
            self._pids[process] = int(await self._launcher.stdout.readline())
        for _ in range(START_SECONDS * 20):
            if found := re.search(ready, log.read_text()):
                return found
            await asyncio.sleep(0.05)
        raise RuntimeError(f"process {process} did not start:\n{log.read_text()}")

    async def _to_redis(self):
        return await asyncio.open_unix_connection(str(self._folder / "redis.socket"))

    async def _to_any_server(self):
        if not self.ports:
            raise ConnectionRefusedError
        return await asyncio.open_connection("127.0.0.1", self.any_port())
