"""`firefrost run` as a process of its own, which a test can kill."""

import asyncio
import os
import re
import sys

from tests.support.app import TIME_SCALE, Site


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
        with self.log.open("ab") as log:
            self.child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "firefrost", "run"),
                env={**os.environ, **self.settings},
                cwd=self._folder,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        self.greeting = (await self.child.stdout.readline()).decode()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.log.read_text()
        self.address, self.settings["PORT"] = found[0], found[1]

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
