"""`firefrost run` as a process of its own, which a test can kill."""

import asyncio
import os
import re
import sys

from tests.support.app import TIME_SCALE, Site
from tests.support.warm import run_module


class Process(Site):
    def __init__(self, tg, folder, **settings):
        super().__init__(tg)
        self._folder = folder
        self.settings = {
            "PORT": "0",
            "DATA_DIR": str(folder / "data"),
            "TIME_SCALE": str(TIME_SCALE),
            **settings,
        }
        self.log = folder / f"log-{id(self)}"
        self.child = None

    async def start(self):
        self.child = await self._launch(env={**os.environ, **self.settings}, cwd=self._folder)
        self.greeting = (await self.child.stdout.readline()).decode()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.log.read_text()
        self.address, self.settings["PORT"] = found[0], found[1]

    async def _launch(self, **where):
        return await run_module("firefrost", "run", log=self.log, **where)

    async def kill(self):
        self.child.kill()
        await self.child.wait()

    async def stop(self):
        await self.close_clients()
        if self.child.returncode is None:
            self.child.terminate()
        return await self.child.wait()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()


class ColdProcess(Process):
    """In an interpreter of its own, from the first import to the exit."""

    async def _launch(self, **where):
        with self.log.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                sys.executable, "-m", "firefrost", "run", stdout=asyncio.subprocess.PIPE, stderr=log, **where
            )
